package dev.mutastic.aggregator;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** What a reload or a shared address keeps, for a page that is opened from its file. */
class PageAddressIT extends BrowserTab {
    @Test
    void aFileOnItsOwnGivesAnotherReaderTheSameView() throws IOException {
        SampleRun run = new SampleRun(project).with(Status.SURVIVED).with(Status.NO_COVERAGE);
        for (int line = 1; line <= 3; line++) {
            UnaryOperator<MutantResult> moved = in("Cart & co?.java", line);
            run.with(Status.SURVIVED, moved)
                    .with(
                            Status.NO_COVERAGE,
                            mutant -> SampleMisses.withTest(moved.apply(mutant), mutant.id()));
        }
        Path alone = Files.createDirectories(project.resolve("100% #1 ?")).resolve("index.html");
        open(Files.move(written(run, Gate.of(0), last -> last), alone));
        at(".place button:has-text('Cart')").click();
        at("#tabs [value=not-covered]").click();
        at("#ready").click();
        at("#search").fill("Other.run >=");
        at(".item > summary").last().click();
        at("nav a:text('Time')").click();
        page.goBack();
        String address = page.url();

        switchToAPrivateTab();
        page.navigate(address);
        assertThat(chosenTab()).hasText("Not covered 3");
        assertThat(at("#search")).hasValue("Other.run >=");
        assertThat(at("#ready")).hasAttribute("aria-pressed", "true");
        assertThat(at(".chip")).containsText("Cart & co?.java");
        assertThat(at(".item[open] .title strong")).hasText("Cart & co?.java:3");
        assertThat(page).hasURL(address);
    }

    @Test
    void theFiltersOutliveASectionASourceAndAReload() throws IOException {
        open(new SampleRun(project).with(Status.KILLED).with(Status.SURVIVED));
        at("#tabs [value=caught]").click();
        at("nav a:text('Time')").click();
        assertThat(at("#time")).isFocused();
        page.getByText("Show in source").click();
        page.reload();
        assertThat(at("aside .status")).hasText("caught");

        page.getByText("← Results").click();
        assertThat(chosenTab()).hasText("Caught 1");
    }

    @Test
    void theThemeIsKeptForTheNextVisit() throws IOException {
        switchToAPrivateTab();
        Path file = written(new SampleRun(project), Gate.of(0), last -> last);
        open(file);
        at("#theme").click();
        page.navigate("data:,");
        open(file);
        assertThat(at("html")).hasCSS("color-scheme", "dark");
    }

    @Test
    void theThemeIsKeptWhereStorageIsRefused() throws IOException {
        switchToAPrivateTab();
        page.addInitScript(
                "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})");
        open(new SampleRun(project).with(Status.SURVIVED));
        at("#theme").click();
        page.getByText("Show in source").click();
        page.reload();
        assertThat(at("html")).hasCSS("color-scheme", "dark");
        assertThat(at("mutation-test-report-app")).hasAttribute("theme", "dark");
    }

    @Test
    void aLinkToWhatTheRunLacksSaysSo() throws IOException {
        String file =
                written(new SampleRun(project).with(Status.SURVIVED), Gate.of(0), last -> last)
                        .toUri()
                        .toString();
        Map<String, String> lacking =
                Map.of(
                        "#source/" + SampleRun.FILE + "?m0000dead",
                        "with the id m0000dead.",
                        "#m0000beef",
                        "with the id m0000beef.",
                        "#fix?%3Cb%3E%",
                        "with the id %3Cb%3E%.",
                        "#source/%3Cb%3EGone.java",
                        "in <b>Gone.java.",
                        "#fix?in=shop.gone&tab=constructor&page=-9",
                        "in shop.gone,");
        lacking.forEach(
                (fragment, words) -> {
                    page.navigate(file + fragment);
                    assertThat(at("#notice")).containsText("This run has no mutant " + words);
                    assertWhollyInView(at("#notice"));
                });

        page.navigate(file + "#source/Moved.java?m00000001");
        assertThat(at("aside .status")).hasText("missed");
        assertThat(at("#notice")).isHidden();
    }
}
