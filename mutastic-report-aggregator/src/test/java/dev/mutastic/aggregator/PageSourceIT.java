package dev.mutastic.aggregator;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The screen of one source file. */
class PageSourceIT extends BrowserTab {
    private static final String SOURCE = "#source/" + SampleRun.FILE;

    @Test
    void anAddressOpensACaughtMutantAndTheViewerChoosesAnother() throws IOException {
        open(
                new SampleRun(project).with(Status.KILLED).with(Status.SURVIVED),
                SOURCE + "?m00000001");
        assertThat(at("mte-file .mutant-dot.selected.Killed")).isVisible();
        assertThat(at("mte-file label")).hasText(new String[] {"caught (1)", "missed (1)"});
        assertThat(at("aside.panel")).containsText("Caught byPricingTest#bigOrders");

        at("mte-file button[title=Next]").click();
        assertThat(at("aside .status")).hasText("missed");
        assertThat(page).hasURL(Pattern.compile("\\?m00000002$"));

        page.keyboard().press("Escape");
        assertThat(at("aside.panel")).containsText("Choose a mark");
        assertThat(page).hasURL(Pattern.compile("Pricing\\.java$"));
    }

    @Test
    void theNextCardStartsAtItsTop() throws IOException {
        UnaryOperator<MutantResult> tall =
                mutant -> SampleMisses.withTest(mutant, "check();\n".repeat(80));
        open(
                new SampleRun(project).with(Status.SURVIVED, tall).with(Status.SURVIVED, tall),
                SOURCE + "?m00000001");
        assertThat(at("mte-file .diff-new")).isVisible();
        assertEquals(
                300,
                at("aside.panel")
                        .evaluate("aside => { aside.scrollTop = 300; return aside.scrollTop; }"));

        at("mte-file button[title=Next]").click();
        assertThat(at("aside .change")).containsText("m00000002");
        assertEquals(0, at("aside.panel").evaluate("aside => aside.scrollTop"));
    }

    @Test
    void onANarrowScreenAChangeAtTheEndOfALongLineIsInView() throws IOException {
        SampleRun run = new SampleRun(project);
        String start = "        return " + "aRatherLongName && ".repeat(12) + "total ";
        run.source("// above\n".repeat(99) + start + ">= 100;\n" + "// below\n".repeat(99));
        Location end = SampleRun.at(100, start.length() + 1, start.length() + 3);
        page.setViewportSize(390, 800);
        open(
                run.with(Status.SURVIVED, mutant -> mutant.with(MutantResult.LOCATION, end)),
                SOURCE + "?m00000001");

        for (Locator part :
                List.of(
                        at("mte-file .diff-old .mutant").last(),
                        at("mte-file .diff-focus").last(),
                        at("aside.panel"))) {
            assertWhollyInView(part);
        }
        BoundingBox change = at("mte-file .diff-focus").last().boundingBox();
        assertTrue(
                change.y + change.height <= at("aside.panel").boundingBox().y,
                "The card hides the change");
        assertEquals(390, page.evaluate("document.documentElement.scrollWidth"));
    }

    @Test
    void aMissingSourceCostsOnlyItsOwnListing() throws IOException {
        open(
                new SampleRun(project)
                        .with(Status.SURVIVED, in("Gone #?%.java", 1))
                        .with(Status.SURVIVED, in(SampleRun.FILE, 4))
                        .with(Status.SURVIVED, in(SampleRun.FILE, 99)));
        assertThat(at(".card")).containsText("The source of this line was not found.");
        page.getByLabel("Source of Gone").click();
        assertThat(at(".listing")).containsText("so it has no listing");
        at(".listing a").click();
        assertThat(at("aside.panel")).containsText("Prove the fix");

        page.getByText("← Results").click();
        page.getByLabel("Source of Pricing").click();
        at("mte-file .mutant-dot").click();
        assertThat(at("mte-file .diff-new")).containsText("// `>=` becomes `>`");
    }
}
