package dev.mutastic.aggregator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.event.Hang;
import dev.mutastic.core.event.Location;
import dev.mutastic.core.event.MutantResult;
import dev.mutastic.core.event.Mutation;
import dev.mutastic.core.event.Why;
import dev.mutastic.core.model.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HumanFormatTest {
    @TempDir Path project;
    private SampleRun run;

    @BeforeEach
    void createProject() throws IOException {
        run = new SampleRun(project);
        run.reports = List.of("json");
    }

    @Test
    void showsMissesThenUncoveredMethodsThenTimeoutsThenScores() {
        run.with(Status.SURVIVED)
                .with(
                        Status.SURVIVED,
                        mutant -> changed(mutant, SampleRun.at(4, 37, 38), "`/` becomes `*`"))
                .with(Status.KILLED)
                .with(Status.TIMEOUT)
                .with(Status.NO_COVERAGE)
                .with(Status.NO_COVERAGE)
                .with(Status.IGNORED);

        assertThat(run.shown(80))
                .isEqualTo(
                        """
                Mutastic: 7 mutants in shop

                MISSED src/main/java/shop/Pricing.java:4 in Pricing.discount
                  4 | return total >= 100 ? total / 10 : 0;
                    |              ^^ `>=` becomes `>`  m00000001
                    |                             ^ `/` becomes `*`  m00000002
                    = 1 test runs this line and still passes: PricingTest#bigOrders
                  Replay          explain

                NOT COVERED no test reaches these mutants
                  src/main/java/shop/Pricing.java:4  2 mutants in Pricing.discount

                TIMED OUT a test did not finish, which counts as caught
                  src/main/java/shop/Pricing.java:4  `>=` becomes `>`  m00000004
                    PricingTest#bigOrders ran past its step limit at shop.Pricing.discount(Pricing.java:4)

                7 mutants: 2 caught (1 by timeout), 2 missed, 2 not covered, 1 skipped (1 test, 2s)
                Score          33.3% (2 of 6), below the threshold of 80%
                Covered score  50.0% (2 of the 4 that tests reach)
                Reports        target/mutastic/events.jsonl
                  beside it    mutation.json
                """);
    }

    @Test
    void aWhyNamesItsMutantWhenTheLineHasOthers() {
        Why loose = new Why(Why.Cause.NOT_ASSERTED_VALUE, "It is loose.", "Tighten it.");
        Why hint = new Why(null, "Not known.", "Assert it.", "Nothing depends on it.");
        run.with(Status.SURVIVED, mutant -> mutant.with(MutantResult.WHY, loose))
                .with(Status.SURVIVED, mutant -> mutant.with(MutantResult.WHY, hint));

        assertThat(run.shown(80))
                .contains(
                        """
                          Why             m00000001: It is loose.
                          Fix             Tighten it.
                          Hint            m00000002: Nothing depends on it.
                          Fix             Assert it.
                          Replay          explain
                        """);
    }

    @Test
    void nothingToMutateIsOneLine() {
        assertThat(run.shown(80)).isEqualTo("Mutastic: nothing to mutate in shop.\n");
    }

    @Test
    void hundredsOfMissesAreCutShort() {
        IntStream.rangeClosed(1, 300)
                .forEach(
                        line ->
                                run.with(
                                        Status.SURVIVED,
                                        mutant ->
                                                changed(
                                                        mutant,
                                                        SampleRun.at(line, 0, 0),
                                                        "a change")));

        String shown = run.shown(0);

        assertThat(shown.lines().filter(line -> line.startsWith("MISSED"))).hasSize(10);
        assertThat(shown)
                .contains(
                        "Pricing.java:10 ",
                        "... and 290 more missed lines, in target/mutastic/events.jsonl")
                .doesNotContain("^");
    }

    @Test
    void marksLineUpAfterTabsAndWideCharacters() throws IOException {
        run.source("\uFEFF\tf(\"日本\",\ta >= b);\r\n");
        run.with(
                Status.SURVIVED,
                mutant -> mutant.with(MutantResult.LOCATION, SampleRun.at(1, 12, 14)));

        assertThat(run.shown(0))
                .contains("1 | f(\"日本\",    a >= b);\n    | " + " ".repeat(15) + "^^ ");
    }

    @Test
    void aVeryLongLineIsShownAroundTheChange() throws IOException {
        run.source("x".repeat(5000) + ">=" + "y".repeat(5000));
        run.with(
                Status.SURVIVED,
                mutant -> mutant.with(MutantResult.LOCATION, SampleRun.at(1, 5001, 5003)));

        List<String> lines = run.shown(0).lines().toList();

        assertThat(lines.get(3)).hasSizeLessThan(200);
        assertThat(lines.get(4).indexOf("^^")).isEqualTo(lines.get(3).indexOf(">=")).isPositive();
    }

    @Test
    void aMissingSourceStillGivesTheChange() throws IOException {
        Files.delete(project.resolve(SampleRun.FILE));

        assertThat(run.with(Status.SURVIVED).shown(0))
                .contains("Pricing.java:4", "| `>=` becomes `>`  m00000001");
    }

    @Test
    void usersTextCannotControlTheTerminalOrStartALine() throws IOException {
        String text = "\033[2J\u009b\u202e";
        run.source(text);
        run.with(
                        Status.SURVIVED,
                        mutant ->
                                changed(mutant, SampleRun.at(1, 1, 2), text)
                                        .with(
                                                MutantResult.COVERED_BY,
                                                List.of("T#" + text + "\nScore")))
                .with(
                        Status.TIMEOUT,
                        mutant ->
                                mutant.with(
                                        MutantResult.HANG, new Hang(text, text, Hang.Limit.CLOCK)));

        assertThat(run.shown(0))
                .matches("[ -~\n]+")
                .contains("T#\\u001b[2J\\u009b\\u202e\\u000aScore", "time limit");
    }

    private static MutantResult changed(
            MutantResult mutant, Location location, String description) {
        return mutant.with(MutantResult.LOCATION, location)
                .with(
                        MutantResult.MUTATION,
                        new Mutation(null, null, description, mutant.mutation().applied()));
    }
}
