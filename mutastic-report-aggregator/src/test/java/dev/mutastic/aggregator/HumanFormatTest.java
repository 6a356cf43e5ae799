package dev.mutastic.aggregator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.AridAudit;
import dev.mutastic.events.EquivalentAudit;
import dev.mutastic.events.Hang;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.OracleTotals;
import dev.mutastic.events.PseudoTested;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.Scope;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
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
                        "... and 290 more gaps in the tests, in target/mutastic/events.jsonl")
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

    @Test
    void theTotalsSayWhatWasReusedAuditedAndInScope() {
        List<String> methods = List.of("A.a()", "A.b()", "A.c()", "A.d()", "A.e()", "A.f()");
        run.with(Status.KILLED).with(Status.KILLED);

        assertThat(
                        run.shown(
                                finished ->
                                        finished.with(RunFinished.REUSED, 2)
                                                .with(
                                                        RunFinished.ARID_AUDIT,
                                                        new AridAudit(12, 7, 6, 3, 2, methods))
                                                .with(RunFinished.SCOPE, new Scope("main", 1, 3))))
                .contains(
                        """
                        2 mutants: 2 caught, 0 missed, 0 not covered (1 test, 2s)
                        Score          100.0% (2 of 2)
                        Covered score  100.0% (2 of the 2 that tests reach)
                        Reused         2 verdicts that no change can have affected
                        Arid audit     12 outside the score: 7 caught (6 by an assertion, in A.a(), A.b(), \
                        A.c(), A.d(), A.e() and 1 more), 3 missed, 2 not covered
                        Scope          3 lines in 1 source file changed since main
                        """);
        assertThat(run.shown(finished -> finished.with(RunFinished.ARID_AUDIT, AridAudit.NONE)))
                .contains("0 caught (0 by an assertion), 0 missed");
        EquivalentAudit proofs = new EquivalentAudit(4, 1, List.of("m1 in A.a(), line 3"));
        assertThat(run.shown(finished -> finished.with(RunFinished.EQUIVALENT_AUDIT, proofs)))
                .contains("Proof audit    4 equivalent: 1 caught, 2 missed, 1 not covered")
                .contains("WRONG PROOF    A test catches m1 in A.a(), line 3, which");
    }

    @Test
    void aRunWithNothingToScoreOrNoTestSaysSo() {
        UnaryOperator<RunFinished> noTest = finished -> finished.with(RunFinished.TESTS, 0);

        assertThat(run.with(Status.IGNORED).shown(noTest))
                .contains("Score          none, since every mutant was skipped")
                .doesNotContain("Covered score", "No test ran");
        assertThat(run.with(Status.NO_COVERAGE).shown(noTest))
                .contains("No test ran, so no mutant is covered.");
    }

    @Test
    void uncoveredMethodsAndTimeoutsAreCutOnlyPastTwiceTheirLimits() {
        IntStream.range(0, 16).forEach(this::uncoveredMethod);
        IntStream.range(0, 6).forEach(i -> run.with(Status.TIMEOUT));
        assertThat(run.shown(0)).contains("in Pricing.m15\n").doesNotContain("... and");

        uncoveredMethod(16);
        assertThat(run.with(Status.TIMEOUT).shown(0))
                .contains(
                        "in Pricing.m7\n  ... and 9 more methods, in ",
                        "  ... and 4 more timeouts, in ");
    }

    @Test
    void staleIgnoresAndPseudoTestedMethodsSayWhatToDo() {
        run.with(Status.KILLED).with(Status.NO_COVERAGE);
        PseudoTested emptied = new PseudoTested("shop.Cart", "clear()V", List.of("m8", "m9"));

        assertThat(
                        run.shown(
                                finished ->
                                        finished.with(RunFinished.PSEUDO_TESTED, List.of(emptied))
                                                .with(
                                                        RunFinished.STALE_IGNORES,
                                                        List.of("m00000001", "m00000002", "m7"))))
                .contains(
                        """
                        PSEUDO-TESTED tests run these methods, and pass with them emptied
                          Cart.clear  m8 m9

                        STALE IGNORES their code has changed, so they no longer hold
                          src/main/java/shop/Pricing.java:4  m00000001  now caught
                            Delete its entry from .mutastic/ignores.yaml.
                          src/main/java/shop/Pricing.java:4  m00000002  now not covered
                            Test it and delete its entry from .mutastic/ignores.yaml, or renew that with the goal mutastic:ignore.
                          m7  no mutant has this id now
                            Delete its entry from .mutastic/ignores.yaml.
                        """);
    }

    @Test
    void weakTestsAreNamedUpToFive() {
        List<String> idle = IntStream.rangeClosed(1, 6).mapToObj(i -> "a.B#t" + i).toList();
        OracleTotals oracles =
                new OracleTotals(3, 1, 6, 30.0, List.of("a.B#fixed"), idle, List.of("a.Spec"));

        assertThat(
                        run.with(Status.KILLED)
                                .shown(finished -> finished.with(RunFinished.ORACLES, oracles)))
                .contains(
                        """

                        ORACLES oracle coverage 30%: a computed value is checked by 3 of 10 tests
                          6 tests with no assertion that can fail
                            B#t1
                        """,
                        """
                            B#t5
                            ... and 1 more, which mutastic:oracles lists
                          1 test with assertions on constants only
                            B#fixed
                          1 test of unknown grade, which Mutastic cannot read
                            Spec

                        """);
    }

    @Test
    void aCardSharesOneReasonAndWrapsWhatWouldNotFit() {
        Why why =
                new Why(
                        Why.Cause.NOT_ASSERTED_VALUE,
                        "It is loose.",
                        "Tighten it:\nlike so",
                        "Only a size is checked.");
        String test = "shop.PricingTest#" + "t".repeat(80);
        String description = "d".repeat(90);
        run.with(
                Status.SURVIVED,
                mutant ->
                        changed(mutant, SampleRun.at(4, 22, 24), description)
                                .with(MutantResult.WHY, why)
                                .with(MutantResult.COVERED_BY, List.of(test)));

        assertThat(run.shown(0))
                .contains(
                        """
                          4 | return total >= 100 ? total / 10 : 0;
                            |              ^^
                            | %s  m00000001
                            = 1 test runs this line and still passes:
                              %s
                          Why             It is loose.
                          Hint            Only a size is checked.
                          Fix             Tighten it:
                                          like so
                        """
                                .formatted(description, test.substring("shop.".length())));
    }

    private void uncoveredMethod(int number) {
        Location method =
                new Location(
                        SampleRun.FILE, number + 1, "shop.Pricing", "m" + number + "()V", null);
        run.with(Status.NO_COVERAGE, mutant -> mutant.with(MutantResult.LOCATION, method));
    }

    private static MutantResult changed(
            MutantResult mutant, Location location, String description) {
        return mutant.with(MutantResult.LOCATION, location)
                .with(
                        MutantResult.MUTATION,
                        new Mutation(null, null, description, mutant.mutation().applied()));
    }
}
