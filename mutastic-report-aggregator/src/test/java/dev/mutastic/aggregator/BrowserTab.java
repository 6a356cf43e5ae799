package dev.mutastic.aggregator;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * What the tests of {@code index.html} share: a tab of one real browser, which opens the page from
 * its file. Each fails if the page logs, throws or requests anything.
 */
abstract class BrowserTab {
    @TempDir Path project;
    Page page;
    private Chromium chromium;

    /** The root's store closes the browser after the last class. */
    @RegisterExtension
    final BeforeEachCallback sharedBrowser =
            context ->
                    chromium =
                            context.getRoot()
                                    .getStore(ExtensionContext.Namespace.GLOBAL)
                                    .getOrComputeIfAbsent(
                                            Chromium.class,
                                            unused -> new Chromium(),
                                            Chromium.class);

    @BeforeEach
    void takeTheSharedTab() {
        page = chromium.sharedTab();
    }

    @AfterEach
    void nothingWasLoggedOrRequested() {
        if (chromium != null) {
            assertEquals(List.of(), chromium.endOfTest());
        }
    }

    /** For a test that stores something, or that needs a second reader. */
    void switchToAPrivateTab() {
        page = chromium.privateTab();
    }

    void open(SampleRun run) {
        open(run, "");
    }

    void open(SampleRun run, String fragment) {
        page.navigate(written(run, Gate.of(0), last -> last).toUri() + fragment);
    }

    void open(SampleRun run, Gate gate, UnaryOperator<RunFinished> change) {
        open(written(run, gate, change));
    }

    void open(Path file) {
        page.navigate(file.toUri().toString());
    }

    static Path written(SampleRun run, Gate gate, UnaryOperator<RunFinished> change) {
        run.reports = List.of("html");
        run.module()
                .execute(
                        sink ->
                                run.events(0)
                                        .accept(
                                                event ->
                                                        sink.accept(
                                                                event instanceof RunFinished last
                                                                        ? change.apply(last)
                                                                        : event)),
                        gate,
                        Format.HUMAN,
                        run.console());
        return run.result("index.html");
    }

    static SampleReactor reactor(Path root) {
        SampleReactor build = new SampleReactor(root);
        build.reports = List.of("html");
        return build;
    }

    /**
     * @param module empty for the whole build
     */
    static Path pageOf(SampleReactor build, String module) {
        return build.stream(module).resolveSibling("index.html");
    }

    Locator at(String selector) {
        return page.locator(selector);
    }

    Locator chosenTab() {
        return at("#tabs [aria-pressed=true]");
    }

    void assertListed(String... places) {
        assertThat(at(".item .title strong")).hasText(places);
    }

    static void assertWhollyInView(Locator element) {
        assertThat(element)
                .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
    }

    Object clipboard() {
        assertThat(at("#announce")).hasText("Copied");
        return page.evaluate("navigator.clipboard.readText()");
    }

    /** Moves a mutant to a line of a file, with no span. */
    static UnaryOperator<MutantResult> in(String file, int line) {
        return mutant ->
                mutant.with(
                        MutantResult.LOCATION,
                        new Location(file, line, "shop.Other", "run" + line + "()V", null));
    }
}
