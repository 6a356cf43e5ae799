package dev.mutastic.aggregator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.AgentText;
import dev.mutastic.events.JsonBinding;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.SourceDiff;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every view shows a miss as source, before and after. */
class DiffViewsTest {
    private static final SourceDiff BOUNDARY =
            new SourceDiff(
                    3,
                    List.of(
                            " if (open",
                            "-\t&& total >= 100",
                            "+\t&& total > 100",
                            " \t&& paid) {"));

    private SampleRun run;

    @BeforeEach
    void createProject(@TempDir Path project) throws IOException {
        run = new SampleRun(project);
    }

    @Test
    void aCardMarksTheChangeAmongTheLinesOfItsStatement() {
        assertThat(missed(BOUNDARY).shown(0))
                .contains(
                        """
                          3 | if (open
                          4 -     && total >= 100
                            +     && total > 100
                            |              ^ `>=` becomes `>`  m00000001
                          5 |     && paid) {
                        """);
    }

    @Test
    void aCardShowsEveryLineThatGoesAndThenTheWords() {
        Mutation removal =
                new Mutation("f(a,\n  b);", "", "it is removed", Mutation.Applied.toBytecode(""));
        run.with(
                Status.SURVIVED,
                mutant ->
                        mutant.with(MutantResult.MUTATION, removal)
                                .with(
                                        MutantResult.DIFF,
                                        new SourceDiff(4, List.of("-f(a,", "-  b);"))));

        assertThat(run.shown(0))
                .contains("  4 - f(a,\n  5 -   b);\n    | it is removed  m00000001\n");
    }

    @Test
    void theMiddleOfAVeryLongRemovalIsCounted() {
        SourceDiff diff = new SourceDiff(1, IntStream.range(0, 99).mapToObj(n -> "-" + n).toList());

        assertThat(diff.text(5))
                .containsExactly("- 0", "- 1", "- ... 95 more lines", "- 97", "- 98");
        assertThat(diff.rows(5).get(3).number()).isEqualTo(98);
    }

    @Test
    void anAgentGetsItInsideTheFence() {
        missed(BOUNDARY).execute(run.events(0), Format.AGENT);

        assertThat(run.output())
                .contains(AgentText.DATA)
                .containsSubsequence(
                        "MISSED m00000001\n```data\n",
                        "diff, from line 3:\n  if (open\n-     && total >= 100\n+     && total > 100\n",
                        "```\n");
    }

    @Test
    void aPullRequestGetsItAsText() throws IOException {
        run.reports = List.of("all");
        missed(new SourceDiff(4, List.of("-a(\"```</details><b>\");", "+{ b(); }"))).shown(0);

        String html =
                HtmlRenderer.builder()
                        .build()
                        .render(
                                Parser.builder()
                                        .build()
                                        .parse(Files.readString(run.result("summary.md"))));
        assertThat(html)
                .contains(
                        "<code class=\"language-diff\">@@ src/main/java/shop/Pricing.java:4 m00000001 @@\n",
                        "- a(&quot;```&lt;/details&gt;&lt;b&gt;&quot;);\n+ { b(); }\n</code>");
        assertThat(
                        JsonBinding.mapper()
                                .readTree(run.result("mutastic.sarif").toFile())
                                .at("/runs/0/results/0/message/text")
                                .asText())
                .contains("\n- a(\"```</details><b>\");\n+ {{ b(); }}\n");
    }

    private SampleRun missed(SourceDiff diff) {
        return run.with(Status.SURVIVED, mutant -> mutant.with(MutantResult.DIFF, diff));
    }
}
