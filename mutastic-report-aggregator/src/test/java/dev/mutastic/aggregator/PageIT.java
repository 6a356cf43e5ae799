package dev.mutastic.aggregator;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import dev.mutastic.aggregator.baseline.BaselineFile;
import dev.mutastic.aggregator.baseline.NewMissRule;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.Rule;
import dev.mutastic.aggregator.history.StoredRuns;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code index.html}, opened from its file in a real browser. */
class PageIT {
    private static final String HOSTILE =
            "</script><!--<script>]]><img src=x onerror=console.error(1)>`${x}&amp;";

    private static Chromium chromium;

    @TempDir Path project;
    private final List<String> faults = new ArrayList<>();
    private Page page;

    @BeforeEach
    void openATab() {
        if (chromium == null) {
            chromium = Chromium.launch();
            PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
        }
        Browser.NewPageOptions options =
                new Browser.NewPageOptions()
                        .setPermissions(List.of("clipboard-read", "clipboard-write"));
        page = chromium.browser().newPage(options);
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
    void nothingWasLoggedOrRequested() {
        if (page != null) {
            page.close();
        }
        assertEquals(List.of(), faults);
    }

    @AfterAll
    static void closeTheBrowser() {
        if (chromium != null) {
            chromium.close();
        }
    }

    @Test
    void filtersThenReachesAMutantsSourceAndCopiesItsCommandByKeyboard() throws IOException {
        String command = "mvn mutastic:verify -Dmutastic.id=m00000003";
        SampleRun run =
                new SampleRun(project)
                        .with(Status.KILLED)
                        .with(Status.SURVIVED, mutant -> elsewhere(mutant, "Cart.java", 1))
                        .with(
                                Status.SURVIVED,
                                mutant -> mutant.with(MutantResult.DONE_WHEN, command));
        open(run, 80);
        assertThat(at(".score")).hasText("33.3%");
        assertThat(at("#verdict")).containsText("FailedBelow the threshold of 80%: catch 2 more.");
        assertThat(at(".item")).hasCount(2);

        page.keyboard().press("/");
        page.keyboard().type("pricing.java");
        assertThat(at(".item strong")).hasText(new String[] {"Pricing.java:4"});
        assertThat(at(".item .added")).containsText("return total > 100");

        page.getByText("Show in source").press("Enter");
        assertThat(at("mte-file .diff-new")).containsText("return total > 100");
        page.locator("#source").getByLabel("Copy: Prove the fix").press("Enter");
        assertEquals(command, clipboard());

        page.goBack();
        assertThat(page.getByText("Show in source")).isFocused();
    }

    @Test
    void anAddressOpensACaughtMutantAndTheViewerChoosesAnother() throws IOException {
        SampleRun run = new SampleRun(project).with(Status.KILLED).with(Status.SURVIVED);
        run.reports = List.of("html");
        run.shown(0);
        page.navigate(
                run.result("index.html").toUri() + "#source/" + SampleRun.FILE + "?m00000001");
        assertThat(at("mte-file .mutant-dot.selected.Killed")).isVisible();
        assertThat(at(".columns > aside")).containsText("Caught byPricingTest#bigOrders");

        at("mte-file button[title=Next]").click();
        assertThat(at(".columns > aside .status")).hasText("missed");
        assertThat(page).hasURL(Pattern.compile("\\?m00000002$"));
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
        open(run, 0);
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

    @Test
    void aMissingSourceCostsOnlyItsOwnListing() throws IOException {
        open(
                new SampleRun(project)
                        .with(Status.SURVIVED, mutant -> elsewhere(mutant, "Gone #?%.java", 1))
                        .with(Status.SURVIVED, mutant -> elsewhere(mutant, SampleRun.FILE, 4))
                        .with(Status.SURVIVED, mutant -> elsewhere(mutant, SampleRun.FILE, 99)),
                0);
        page.getByLabel("Source of Gone").click();
        assertThat(at(".listing")).containsText("so it has no listing");
        page.getByText("← Results").click();
        page.getByLabel("Source of Pricing").click();
        at("mte-file .mutant-dot").click();
        assertThat(at("mte-file .diff-new")).containsText("// `>=` becomes `>`");
    }

    @Test
    void theQueueSpansFilesAndPages() throws IOException {
        SampleRun run = new SampleRun(project);
        for (int tests = 1; tests <= 12; tests++) {
            String place = (tests % 2 == 0 ? "A" : "B") + ".run:" + tests;
            MutantResult miss = SampleMisses.miss(tests, place, "boundary", tests);
            run.with(Status.SURVIVED, unused -> miss);
        }
        open(run, 0);
        assertThat(at(".item strong").first()).hasText("A.java:12");
        at("#next").click();
        assertThat(at(".item strong")).hasText(new String[] {"A.java:2", "B.java:1"});
    }

    @Test
    void showsWhatChangedSinceTheLastRun() throws IOException {
        SampleReactor build = new SampleReactor(project);
        build.reports = List.of("html");
        build.module("cart", Status.KILLED, Status.KILLED);
        build.run(Gate.of(0), Format.HUMAN);
        build.module("cart", Status.KILLED, Status.SURVIVED);
        build.run(Gate.of(0), Format.HUMAN);
        page.navigate(build.stream("cart").resolveSibling("index.html").toUri().toString());
        assertThat(at("#verdict")).containsText("Down 50.0 points from 100.0%");
        page.getByText("0 newly caught, 1 no longer caught").click();
        assertThat(at("#listed")).containsText("lost catches first");
        assertThat(at(".card")).containsText("Last runcaught by PricingTest#bigOrders");
    }

    @Test
    void aReactorsMapFiltersTheListOnANarrowDarkScreen() throws IOException {
        SampleReactor build = new SampleReactor(project);
        build.reports = List.of("html");
        build.module("cart", Status.KILLED, Status.SURVIVED);
        build.module("stock", Status.SURVIVED);
        build.run(Gate.of(0), Format.HUMAN);
        page.setViewportSize(360, 700);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        page.navigate(build.stream("").resolveSibling("index.html").toUri().toString());
        assertThat(at("html")).hasCSS("color-scheme", "dark");
        assertEquals(360, page.evaluate("document.documentElement.scrollWidth"));
        assertThat(at(".item")).hasCount(2);

        at(".place button:has-text('stock')").click();
        assertThat(at(".item .path")).hasText(new String[] {"stock/" + SampleRun.FILE});
        page.getByText("Clear filters").click();
        at(".tile[title^='cart/']").click();
        assertThat(at(".item .path")).hasText(new String[] {"cart/" + SampleRun.FILE});
    }

    @Test
    void opensOnTheNewMissesAndNamesTheFlakyTests() throws IOException {
        SampleRun run =
                new SampleRun(project)
                        .with(
                                Status.NO_COVERAGE,
                                mutant -> mutant.with(MutantResult.MODULE, "shop:shop"));
        Rule noNewMiss = new NewMissRule(new BaselineFile(project));
        UnaryOperator<RunFinished> flaky =
                last -> last.with(RunFinished.FLAKY, List.of("a.ClockTest#ticks"));
        new ModuleRun(
                        project,
                        project.resolve("target"),
                        StandardCharsets.UTF_8,
                        () -> List.of(project.resolve("src/main")),
                        new StoredRuns(project, run),
                        Reports.parse(List.of("html"), false))
                .execute(
                        sink ->
                                run.events(0)
                                        .accept(
                                                event ->
                                                        sink.accept(
                                                                event instanceof RunFinished last
                                                                        ? flaky.apply(last)
                                                                        : event)),
                        new Gate(0, Map.of(), Optional.of(noNewMiss)),
                        Format.HUMAN,
                        new SampleReactor(project).console());
        page.navigate(run.result("index.html").toUri().toString());
        assertThat(at("#verdict")).containsText("Failed1 new miss; 0 in the baseline.");
        assertThat(at(".item .pill")).hasText("new");
        assertThat(at(".card")).containsText("No test runs this code.");
        assertThat(at("#tests .panel")).hasText(Pattern.compile("Flaky.*ClockTest#ticks"));
    }

    @Test
    void aRunWithNoMutantSaysSo() throws IOException {
        open(new SampleRun(project), 0);
        assertThat(at("#verdict")).containsText("There was nothing to mutate.");
        assertThat(at("#time")).isVisible();
    }

    private void open(SampleRun run, int threshold) {
        run.reports = List.of("html");
        run.shown(threshold);
        page.navigate(run.result("index.html").toUri().toString());
    }

    private Locator at(String selector) {
        return page.locator(selector);
    }

    private Object clipboard() {
        assertThat(at("#announce")).hasText("Copied");
        return page.evaluate("navigator.clipboard.readText()");
    }

    private static MutantResult elsewhere(MutantResult mutant, String file, int line) {
        return mutant.with(
                MutantResult.LOCATION, new Location(file, line, "shop.Other", "run()V", null));
    }
}
