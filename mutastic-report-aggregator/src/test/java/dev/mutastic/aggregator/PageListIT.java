package dev.mutastic.aggregator;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.SourceDiff;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.Span;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The list of mutants: its order, its filters and its cards. */
class PageListIT extends BrowserTab {
    private static final String HOSTILE =
            "</script><!--<script>]]><img src=x onerror=console.error(1)>`${x}&amp;";

    @Test
    void filtersThenReachesAMutantsSourceAndCopiesItsCommandByKeyboard() throws IOException {
        String command = "mvn mutastic:verify -Dmutastic.id=m00000002";
        open(
                new SampleRun(project)
                        .with(Status.SURVIVED, in("Cart.java", 1))
                        .with(
                                Status.SURVIVED,
                                mutant -> mutant.with(MutantResult.DONE_WHEN, command)));
        assertThat(at(".item")).hasCount(2);

        page.keyboard().press("/");
        page.keyboard().type("pricing.java");
        assertListed("Pricing.java:4");
        assertThat(at(".item .added")).containsText("return total > 100");

        page.getByText("Show in source").press("Enter");
        assertThat(at("mte-file .diff-new")).containsText("return total > 100");
        at("#source").getByLabel("Copy: Prove the fix").press("Enter");
        assertEquals(command, clipboard());

        page.goBack();
        assertThat(page.getByText("Show in source")).isFocused();
    }

    @Test
    void theQueueSpansFilesAndPages() throws IOException {
        SampleRun run = new SampleRun(project);
        for (int tests = 1; tests <= 12; tests++) {
            String place = (tests % 2 == 0 ? "A" : "B") + ".run" + tests + ":" + tests;
            MutantResult miss = SampleMisses.miss(tests, place, "boundary", tests);
            run.with(Status.SURVIVED, unused -> miss);
        }
        open(run);
        assertThat(at(".item .title strong").first()).hasText("A.java:12");
        page.getByText("9 more").press("Enter");
        assertThat(at(":focus")).hasText(Pattern.compile("^ATest#t0, .*, ATest#t11$"));

        at("#next").click();
        assertListed("A.java:2", "B.java:1");
        page.reload();
        assertListed("A.java:2", "B.java:1");
    }

    @Test
    void searchFindsMethodsClassesSourceAndTestsInEveryTab() throws IOException {
        SampleRun run = new SampleRun(project);
        for (Status status : Status.values()) {
            run.with(status)
                    .with(
                            status,
                            mutant ->
                                    in("Cart.java", 1)
                                            .apply(mutant)
                                            .with(
                                                    MutantResult.COVERED_BY,
                                                    status == Status.SURVIVED
                                                            ? List.of("shop.CartTest#discount")
                                                            : mutant.coveredBy()));
        }
        open(run);
        for (String words : List.of("DISCOUNT", "shop.Pricing", "total / 10")) {
            at("#search").fill(words);
            assertTabs("Missed 1", "Not covered 1", "Timed out 1", "Caught 1", "Skipped 1");
            assertListed("Pricing.java:4");
        }
        at("#search").fill("PricingTest#big");
        assertTabs("Missed 1", "Not covered 0", "Timed out 2", "Caught 2", "Skipped 0");
        at("#search").fill("CartTest");
        assertListed("Cart.java:1");
    }

    private void assertTabs(String... labels) {
        assertThat(at("#tabs button:visible")).hasText(labels);
    }

    @Test
    void anEmptyTabPointsToThoseWithHits() throws IOException {
        open(
                new SampleRun(project)
                        .with(Status.KILLED)
                        .with(Status.TIMEOUT)
                        .with(Status.SURVIVED, in("Cart.java", 1)));
        at("#search").fill("discount");
        assertThat(at("#listed"))
                .hasText("Nothing in this tab matches. See 1 timed out, 1 caught. Clear filters");
        at("#listed button:text('1 caught')").press("Enter");
        assertThat(chosenTab()).hasText("Caught 1");
        assertThat(chosenTab()).isFocused();

        at("#search").fill("nowhere");
        assertThat(at("#listed")).hasText("Nothing matches. Clear filters");
    }

    @Test
    void anItemWithATestLeadsAndOffersItOnceForAllItsFiles() throws IOException {
        SuggestedTest test =
                SuggestedTest.of(
                                "ATest",
                                "edge",
                                "void edge() { java.util.List.of(); }",
                                "a()",
                                "1",
                                "0")
                        .withTidy("void edge() { List.of(); }", List.of("import java.util.List;"));
        Why diesOut = new Why(Why.Cause.WELL_TESTED, "It dies out.", "Ignore it.");
        open(
                new SampleRun(project)
                        .with(
                                Status.SURVIVED,
                                unused ->
                                        SampleMisses.miss(1, "A.a:1", "boundary", 9)
                                                .with(MutantResult.WHY, diesOut))
                        .with(
                                Status.SURVIVED,
                                unused ->
                                        SampleMisses.miss(2, "B.b:2", "boundary", 1)
                                                .with(MutantResult.SUGGESTED_TEST, test))
                        .with(
                                Status.SURVIVED,
                                unused ->
                                        SampleMisses.miss(3, "C.c:3", "boundary", 1)
                                                .with(MutantResult.SUGGESTED_TEST, test)));
        assertListed("B.java:2", "A.java:1");
        assertThat(at(".item > summary .pill"))
                .hasText(new String[] {"test ready", "2 mutants on 2 lines", "may be equivalent"});
        assertThat(at(".item[open]")).containsText("One gap: one suggested test catches them.");
        assertThat(at(".item[open] .copyable pre"))
                .hasText(
                        new String[] {
                            "void edge() { List.of(); }",
                            "import java.util.List;",
                            "mvn mutastic:verify -Pci -Dmutastic.id=m00000002,m00000003"
                        });
        assertThat(at(".card").first()).containsText("only observed");
        assertThat(at(".card").last()).containsText("C.java:3 in c");

        at("#ready").click();
        assertListed("B.java:2");
    }

    @Test
    void aChangeIsShownAmongAllTheLinesOfItsStatement() throws IOException {
        SampleRun run = new SampleRun(project);
        run.source("return a\n&& b\n&& c\n" + " ".repeat(21) + ">=\n&& d\n&& e;\n");
        SourceDiff diff =
                new SourceDiff(
                        1, List.of(" return a", " && b", " && c", "->=", "+>", " && d", " && e;"));
        run.with(Status.SURVIVED, mutant -> mutant.with(MutantResult.DIFF, diff));
        String[] rows = {"1return a", "2&& b", "3&& c", "4− >=", "+ >", "5&& d", "6&& e;"};
        open(run);
        assertThat(at(".diff > div")).hasText(rows);

        Files.delete(project.resolve(SampleRun.FILE));
        open(run);
        assertThat(at(".diff .gutter")).hasText(new String[] {"1", "2", "3", "4", "", "5", "6"});
        assertThat(at(".diff .added")).hasText("+>");
    }

    @Test
    void anUncoveredMutantWithATestLeadsItsTabAndCanBeProven() throws IOException {
        String command = "mvn mutastic:verify -Dmutastic.id=m00000002";
        open(
                new SampleRun(project)
                        .with(Status.NO_COVERAGE, in("Cart.java", 1))
                        .with(
                                Status.NO_COVERAGE,
                                mutant ->
                                        SampleMisses.withTest(mutant, "void edge() {}")
                                                .with(MutantResult.DONE_WHEN, command)));
        assertListed("Pricing.java:4", "Cart.java:1");
        assertThat(at(".card")).containsText("Paste it into test/ATest.java");
        assertThat(at(".card")).containsText("Prove the fix" + command);

        at("#ready").click();
        assertThat(at("#ready")).hasText("Test ready 1");
        assertListed("Pricing.java:4");
    }

    @Test
    void aChangeOverSeveralLinesIsShownWhole() throws IOException {
        SampleRun run = new SampleRun(project);
        run.source(
                "class Pricing {\r\n    void run() {\r\n        if (a\r\n                && b) {\r\n        }\r\n    }\r\n}\r\n");
        Span span = new Span(new Span.Position(3, 13), new Span.Position(4, 21));
        Mutation negated =
                new Mutation(
                        "a\r\n                && b",
                        "!(a\r\n                && b)",
                        "negates it",
                        Mutation.Applied.toBytecode(""));
        open(
                run.with(
                        Status.SURVIVED,
                        mutant ->
                                mutant.with(MutantResult.MUTATION, negated)
                                        .with(
                                                MutantResult.LOCATION,
                                                new Location(
                                                        SampleRun.FILE,
                                                        4,
                                                        "Pricing",
                                                        "run()V",
                                                        span))));
        assertEquals(
                List.of("        if (a", "                && b) {"),
                at(".removed .code").allTextContents());
        assertEquals(
                List.of("        if (!(a", "                && b)) {"),
                at(".added .code").allTextContents());

        page.getByText("Show in source").click();
        assertThat(at("mte-file .diff-new")).hasText(new String[] {"if (!(a", "&& b)) {"});
    }

    @Test
    void theProjectsTextStaysText() throws IOException {
        SampleRun run = new SampleRun(project);
        run.source("// " + HOSTILE + "\u0000\u001b\u202e\r\n\r\n\r\n" + " ".repeat(21) + ">=\r\n");
        Mutation mutation = new Mutation(">=", HOSTILE, HOSTILE, Mutation.Applied.toBytecode(""));
        run.with(
                Status.SURVIVED,
                mutant ->
                        SampleMisses.withTest(mutant, HOSTILE)
                                .with(MutantResult.MUTATION, mutation)
                                .with(MutantResult.OPERATOR, "\">" + HOSTILE)
                                .with(MutantResult.COVERED_BY, List.of("ATest#" + HOSTILE))
                                .with(
                                        MutantResult.WHY,
                                        new Why(null, HOSTILE, "Pass `\"a`b`c\"`.")));
        open(run);
        at("#search").fill(HOSTILE);
        page.reload();
        assertThat(at("#search")).hasValue(HOSTILE);
        assertThat(at(".card ins")).hasText(HOSTILE);
        assertThat(at(".card dl")).containsText("Why" + HOSTILE);
        assertThat(at(".card dl")).containsText("ATest#" + HOSTILE);
        assertThat(at(".card .lines code")).hasText("\"a`b`c\"");
        page.getByLabel("Copy: the test").click();
        assertEquals(HOSTILE, clipboard());

        page.getByText("Show in source").click();
        assertThat(at("mte-file .diff-new")).containsText(HOSTILE);
        assertThat(at("mte-file .line").first()).hasText("// " + HOSTILE + "\u2400\u241b\ufffd");
        assertThat(at("img")).hasCount(0);
    }
}
