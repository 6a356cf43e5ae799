package dev.mutastic.aggregator;

import static dev.mutastic.aggregator.SampleMisses.miss;
import static dev.mutastic.aggregator.SampleMisses.withTest;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code index.html} holds for its scripts. The browser tests show what they make of it. */
class PageDataTest {
    private SampleRun run;

    @BeforeEach
    void createProject(@TempDir Path project) throws IOException {
        run = new SampleRun(project);
        run.reports = List.of("html");
    }

    @Test
    void thePageIsOneWholeFileWithTheRunsEnds() throws IOException {
        run.with(Status.KILLED).shown(0);

        assertThat(page())
                .startsWith("<!doctype html>\n")
                .endsWith("</html>\n")
                .doesNotContain("\n@include ", "\n@data");
        assertThat(block("started").get("project").asText()).isEqualTo("shop");
        assertThat(block("finished").get("killed").asInt()).isEqualTo(1);
        assertThat(block("files").asInt()).isEqualTo(1);
        assertThat(block("untried")).hasToString("[0]");
    }

    @Test
    void aSourceCannotEndItsBlock() throws IOException {
        String source = "// </script><!-- <script>\n";
        run.source(source);
        run.with(Status.SURVIVED).shown(0);

        assertThat(block("source-0").asText()).isEqualTo(source);
    }

    @Test
    void onlyAMissCarriesItsTestsAndCommands() throws IOException {
        List<String> tests = new ArrayList<>(miss(1, "A.a:1", "boundary", 7).coveredBy());
        tests.add(SampleRun.TEST);
        run.with(Status.KILLED)
                .with(
                        Status.SURVIVED,
                        mutant ->
                                withTest(mutant, "void edge() {}")
                                        .with(MutantResult.COVERED_BY, tests))
                .shown(0);

        JsonNode file = block("file-0");
        assertThat(file.get(0).asText()).isEqualTo(SampleRun.FILE);
        assertThat(file.get(2)).hasToString("[[\"shop.Pricing\",\"Pricing.discount\"]]");
        assertThat(file.at("/3/0"))
                .hasToString(
                        """
                ["m00000001","Killed","mutastic/boundary",0,4,[4,22,4,24],"`>=` becomes `>`",">",3,0,{}]""");
        assertThat(block("tests").get(0).asText()).isEqualTo(SampleRun.TEST);
        JsonNode details = file.at("/3/1/10");
        assertThat(details.get("passing")).hasToString("[[1,8],[0,1]]");
        assertThat(details.get("inputs").toString()).contains("total", "250");
        assertThat(details.get("reproduce").asText()).isEqualTo("explain");
        assertThat(details.at("/suggestedTest/code").asText()).isEqualTo("void edge() {}");
    }

    @Test
    void theQueuePointsIntoEachFileAndNewMissesLead() throws IOException {
        run.with(Status.SURVIVED, mutant -> miss(1, "A.a:1", "boundary", 9))
                .with(
                        Status.KILLED,
                        mutant ->
                                mutant.with(
                                        MutantResult.LOCATION,
                                        miss(2, "B.b:1", "boundary", 1).location()))
                .with(Status.SURVIVED, mutant -> miss(3, "B.b:2", "boundary", 1));

        run.shown(0);
        assertThat(block("queue")).hasToString("[[[[0,0]],\"\"],[[[1,1]],\"\"]]");

        run.shown(end -> end.with(RunFinished.NEW_MISSES, List.of("m00000003")));
        assertThat(block("queue")).hasToString("[[[[1,1]],\"\"],[[[0,0]],\"\"]]");
    }

    private String page() throws IOException {
        return Files.readString(run.result("index.html"));
    }

    private JsonNode block(String id) throws IOException {
        Matcher block =
                Pattern.compile("(?s) id=\"data-" + id + "\">(.*?)</script>\n").matcher(page());
        assertThat(block.find()).as(id).isTrue();
        assertThat(block.group(1)).doesNotContain("<");
        return new ObjectMapper().readTree(block.group(1));
    }
}
