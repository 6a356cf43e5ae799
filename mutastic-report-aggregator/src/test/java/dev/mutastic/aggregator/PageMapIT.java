package dev.mutastic.aggregator;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The map and its rows, and what choosing from them does to the list. */
class PageMapIT extends BrowserTab {
    @Test
    void theTabFollowsWhatTheChosenFileHas() throws IOException {
        open(
                new SampleRun(project)
                        .with(Status.NO_COVERAGE, in("Bare.java", 1))
                        .with(Status.SURVIVED, in("Both.java", 1))
                        .with(Status.NO_COVERAGE, in("Both.java", 2))
                        .with(Status.SURVIVED, in("Weak.java", 1)));
        at(".tile[title^=Bare]").click();
        assertThat(chosenTab()).hasText("Not covered 1");
        at(".tile[title^=Both]").click();
        assertThat(chosenTab()).hasText("Missed 1");

        at("#tabs [value=not-covered]").click();
        at(".tile[title^=Bare]").click();
        at(".tile[title^=Both]").click();
        assertListed("Both.java:2");
        at(".tile[title^=Weak]").click();
        assertListed("Weak.java:1");
    }

    @Test
    void aFileLowInTheRankingHasItsResultsInView() throws IOException {
        open(fortyFiles());
        at("#map .more").press("Enter");
        assertThat(at(".place button:has-text('File16')")).isFocused();

        Locator last = at(".place button:has-text('File49')");
        last.press("Enter");
        assertListed("File49.java:1");
        assertWhollyInView(at(".item summary").first());
        assertWhollyInView(last);
        assertThat(last).isFocused();

        page.reload();
        assertThat(last).hasAttribute("aria-pressed", "true");
    }

    @Test
    void onANarrowScreenChoosingAFileGoesUpToTheList() throws IOException {
        page.setViewportSize(390, 800);
        open(fortyFiles());
        at(".place button:has-text('File15')").click();
        assertListed("File15.java:1");
        assertWhollyInView(at(".item summary").first());
    }

    @Test
    void aReactorsMapFiltersTheListOnANarrowDarkScreen() throws IOException {
        SampleReactor build = reactor(project);
        build.module("cart", Status.KILLED, Status.SURVIVED);
        build.module("stock", Status.SURVIVED);
        build.run(Gate.of(0), Format.HUMAN);
        page.setViewportSize(360, 700);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        open(pageOf(build, ""));
        assertThat(at("html")).hasCSS("color-scheme", "dark");
        assertEquals(360, page.evaluate("document.documentElement.scrollWidth"));
        assertThat(at(".item")).hasCount(2);

        at(".ranking:has-text('Modules') button:has-text('stock')").click();
        assertThat(at(".item .path")).hasText(new String[] {"stock/" + SampleRun.FILE});
        at(".chip").click();
        at(".tile[title^='cart/']").click();
        assertThat(at(".item .path")).hasText(new String[] {"cart/" + SampleRun.FILE});
    }

    private SampleRun fortyFiles() throws IOException {
        SampleRun run = new SampleRun(project);
        for (int number = 10; number < 50; number++) {
            run.with(Status.SURVIVED, in("File" + number + ".java", 1));
        }
        return run;
    }
}
