package dev.mutastic.aggregator;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Flaky tests, and the verdicts that they had a part in. */
class PageFlakyIT extends BrowserTab {
    private static final String CLOCK = "a.ClockTest#ticks";

    @Test
    void revisedVerdictsAreMarkedAndLinkedFromTheirTests() throws IOException {
        SampleRun run =
                new SampleRun(project)
                        .with(Status.KILLED, in("A.java", 1))
                        .with(
                                Status.SURVIVED,
                                mutant ->
                                        in("A.java", 2)
                                                .apply(mutant)
                                                .with(MutantResult.COVERED_BY, List.of(CLOCK)))
                        .with(Status.SURVIVED, in("A.java", 3))
                        .with(Status.KILLED, in("A.java", 4))
                        .with(
                                Status.SURVIVED,
                                mutant ->
                                        revising(1, mutant)
                                                .with(MutantResult.FALSE_CATCH_BY, CLOCK))
                        .with(
                                Status.NO_COVERAGE,
                                mutant ->
                                        revising(2, mutant)
                                                .with(MutantResult.LEFT_OUT_TESTS, List.of(CLOCK)))
                        .with(
                                Status.KILLED,
                                mutant -> revising(3, mutant).with(MutantResult.FLAKY, true))
                        .with(Status.KILLED, mutant -> revising(4, mutant));
        open(run, Gate.of(0), last -> last.with(RunFinished.FLAKY, List.of(CLOCK)));

        page.getByText("3 verdicts revised for flaky tests").click();
        assertListed("A.java:1", "A.java:2", "A.java:3");
        assertThat(at(".item > summary .pill:has-text('was')"))
                .hasText(new String[] {"was caught", "was missed", "was missed"});
        assertThat(at(".card"))
                .containsText(
                        "It was caught by ClockTest#ticks, which also fails with no mutant in.");

        at("#tests .panel:has-text('ClockTest#ticks') a:text('2 verdicts revised')").click();
        assertListed("A.java:1", "A.java:2");
        at("#tests .panel:has-text('second try') a:text('1 verdict revised')").click();
        assertThat(at(".card"))
                .containsText("caught on a second try, so PricingTest#bigOrders is flaky.");
    }

    @Test
    void codeThatOnlyALeftOutTestRunsSaysSo() throws IOException {
        SampleRun run =
                new SampleRun(project)
                        .with(
                                Status.NO_COVERAGE,
                                mutant ->
                                        in("A.java", 1)
                                                .apply(mutant)
                                                .with(
                                                        MutantResult.LEFT_OUT_TESTS,
                                                        List.of("a.RedTest#fails")))
                        .with(
                                Status.NO_COVERAGE,
                                mutant ->
                                        in("A.java", 2)
                                                .apply(mutant)
                                                .with(MutantResult.LEFT_OUT_TESTS, List.of(CLOCK)))
                        .with(Status.NO_COVERAGE, in("A.java", 3));
        open(
                run,
                Gate.of(0),
                last ->
                        last.with(RunFinished.FLAKY, List.of(CLOCK))
                                .with(RunFinished.FAILING, List.of("a.RedTest#fails")));
        assertThat(at(".item > summary .pill"))
                .hasText(new String[] {"only a failing test", "only a flaky test"});

        at("#tests li:has-text('ClockTest#ticks') a:text('1 mutant not covered without it')")
                .click();
        assertListed("A.java:2");
        assertThat(at(".card"))
                .containsText(
                        "Only a flaky test runs this code, and such a test is left out: ClockTest#ticks.");
    }

    /** The revision of the mutant with this number, which is also its line. */
    private static MutantResult revising(int number, MutantResult mutant) {
        String digits = "%08x".formatted(number);
        return in("A.java", number)
                .apply(mutant)
                .with(MutantResult.ID, "m" + digits)
                .with(MutantResult.FINGERPRINT, digits + digits)
                .asRevision();
    }
}
