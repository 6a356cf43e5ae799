package dev.mutastic.aggregator;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * What the tests of {@code index.html} share: a tab of their own in one real browser, which opens
 * the page from its file. Each fails if the page logs, throws or requests anything.
 */
abstract class BrowserTab {
    private final List<String> faults = new ArrayList<>();
    private Browser browser;

    /** The root's store closes the browser after the last class. */
    @RegisterExtension
    final BeforeEachCallback sharedBrowser =
            context ->
                    browser =
                            context.getRoot()
                                    .getStore(ExtensionContext.Namespace.GLOBAL)
                                    .getOrComputeIfAbsent(
                                            Chromium.class,
                                            unused -> Chromium.launch(),
                                            Chromium.class)
                                    .browser();

    @TempDir Path project;
    Page page;

    /** With no storage of an earlier one, as a second reader has. */
    @BeforeEach
    void openATab() {
        closeTheTab();
        PlaywrightAssertions.setDefaultAssertionTimeout(
                Integer.getInteger("browser.timeout", 30_000));
        page =
                browser.newPage(
                        new Browser.NewPageOptions()
                                .setViewportSize(1280, 800)
                                .setPermissions(List.of("clipboard-read", "clipboard-write")));
        page.setDefaultTimeout(Integer.getInteger("browser.timeout", 30_000));
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> faults.add(message.type() + ": " + message.text()));
        page.onRequest(
                request -> {
                    if (!request.url().matches("data:.*|file:.*/index\\.html(#.*)?")) {
                        faults.add("request: " + request.url());
                    }
                });
    }

    @AfterEach
    void closeTheTab() {
        if (page != null) {
            page.close();
        }
        assertEquals(List.of(), faults);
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
