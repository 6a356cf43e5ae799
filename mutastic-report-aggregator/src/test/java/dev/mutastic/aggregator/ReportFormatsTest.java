package dev.mutastic.aggregator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import dev.mutastic.aggregator.console.GitHubView;
import dev.mutastic.aggregator.console.HumanView;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.events.FileTail;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.SuggestedTest;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javax.xml.parsers.DocumentBuilderFactory;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

/** The reports that tools and pull requests read. */
class ReportFormatsTest {
    private static final String HOSTILE =
            "=1 </script> ]]> `` | <b> ##[error]x 100%0A {0} [a](b) \0\033\uffff\r\n::error::x";

    @TempDir Path repository;
    private Path project;
    private SampleRun run;

    @BeforeEach
    void createProject() throws IOException {
        Files.writeString(repository.resolve(".git"), "gitdir: elsewhere");
        project = repository.resolve("a b,c");
        run = new SampleRun(project);
        run.reports = List.of("all");
    }

    @Test
    void theXmlHasPitsLayoutAndNoSkippedMutant() throws IOException {
        run.with(Status.KILLED)
                .with(Status.IGNORED)
                .with(Status.TIMEOUT)
                .with(Status.SURVIVED)
                .with(Status.NO_COVERAGE)
                .shown(0);

        List<String> lines = Files.readAllLines(run.result("mutations.xml"));

        assertThat(lines).hasSize(7);
        assertThat(lines.get(2))
                .isEqualTo(
                        """
                        <mutation detected='true' status='KILLED' numberOfTestsRun='1'>\
                        <sourceFile>Pricing.java</sourceFile><mutatedClass>shop.Pricing</mutatedClass>\
                        <mutatedMethod>discount</mutatedMethod><methodDescription>(I)I</methodDescription>\
                        <lineNumber>4</lineNumber>\
                        <mutator>org.pitest.mutationtest.engine.gregor.mutators.ConditionalsBoundaryMutator</mutator>\
                        <indexes><index>0</index></indexes><blocks><block>0</block></blocks>\
                        <killingTest>shop.PricingTest.bigOrders(shop.PricingTest)</killingTest>\
                        <description>`&gt;=` becomes `&gt;`</description></mutation>""");
        assertThat(lines.get(3)).contains("'true' status='TIMED_OUT'", "<index>2<");
        assertThat(lines.get(4)).contains("'false' status='SURVIVED'", "<killingTest/>");
        assertThat(lines.get(5)).contains("'false' status='NO_COVERAGE'");
    }

    @ParameterizedTest
    @CsvSource({
        "return-value, IRETURN -> IRETURN true, .returns.BooleanTrueReturnValsMutator",
        "return-value, ARETURN -> ARETURN false, .returns.BooleanFalseReturnValsMutator",
        "return-value, LRETURN -> LRETURN 0L, .returns.PrimitiveReturnsMutator",
        "return-value, ARETURN -> ARETURN 0, .returns.EmptyObjectReturnValsMutator",
        "return-value, ARETURN -> ARETURN null, .returns.NullReturnValsMutator",
        "force-condition, IF_ICMPLT -> GOTO, .RemoveConditionalMutator_ORDER_ELSE",
        "force-condition, IFNULL -> NOP, .RemoveConditionalMutator_EQUAL_IF",
        "remove-throw, ATHROW -> NOP, >mutastic/remove-throw"
    })
    void theXmlNamesPitsMutator(String operator, String applied, String name) throws IOException {
        run.reports = List.of("xml");
        Mutation change = new Mutation(null, null, "x", Mutation.Applied.toBytecode(applied));
        run.with(
                        Status.KILLED,
                        mutant ->
                                mutant.with(MutantResult.OPERATOR, "mutastic/" + operator)
                                        .with(MutantResult.MUTATION, change))
                .shown(0);

        assertThat(run.result("mutations.xml")).content().contains(name + "</mutator>");
    }

    @Test
    void sarifHasTheUncaughtWithPathsFromTheRepository() throws IOException {
        run.with(Status.NO_COVERAGE, on(2)).with(Status.KILLED).with(Status.SURVIVED).shown(0);

        JsonNode results = sarif().get("results");

        assertThat(results.findValuesAsText("level")).containsExactly("warning", "note");
        assertThat(results.findValuesAsText("uri")).containsOnly("a%20b%2Cc/" + SampleRun.FILE);
        assertThat(results.findValues("region"))
                .map(JsonNode::toString)
                .containsExactly(
                        "{\"startLine\":4,\"startColumn\":22,\"endLine\":4,\"endColumn\":24}",
                        "{\"startLine\":2}");
    }

    @Test
    void aFingerprintOutlastsAMoveAndOutsideGitPathsAreTheProjects() throws IOException {
        run.source("\n\n\nreturn total >= 100 ? 10 : 0;\n");
        run.with(Status.SURVIVED).shown(0);
        JsonNode before = sarif().at("/results/0/partialFingerprints");
        Files.delete(repository.resolve(".git"));

        run = new SampleRun(project).with(Status.SURVIVED, on(40));
        run.source("\r\n".repeat(39) + "\treturn total>=100 ? 10 : 0;\r\n");
        run.reports = List.of("sarif");
        run.shown(0);

        assertThat(sarif().at("/results/0/partialFingerprints")).hasSize(2).isEqualTo(before);
        assertThat(before.get("primaryLocationLineHash").asText()).isEqualTo("189367f345741ece:1");
        assertThat(sarif().findValuesAsText("uri")).containsExactly(SampleRun.FILE);
    }

    @Test
    void aLargeRunKeepsToGitHubsLimitsAndItsMissesComeFirst() throws IOException {
        for (int line = 1; line <= 5_001; line++) {
            run.with(Status.NO_COVERAGE, on(line));
        }
        run.with(Status.SURVIVED, on(6_000));
        run.reports = List.of("sarif", "markdown");

        run.execute(run.events(50), Format.GITHUB);

        JsonNode sarif = json("mutastic.sarif").at("/runs/0");
        assertThat(sarif.get("results")).hasSize(5_000);
        assertThat(sarif.at("/results/0/level").asText()).isEqualTo("warning");
        assertThat(sarif.at("/properties/resultsLeftOut").asInt()).isEqualTo(2);
        assertThat(commands()).hasSize(10);
        assertThat(commands().get(0)).startsWith("::error title=Mutastic::Mutation score 0.0%25");
        assertThat(run.output()).contains("GitHub shows no more: 4993 items");
        assertThat(run.result("summary.md"))
                .content()
                .startsWith("## Mutastic: failed, score 0.0%")
                .contains("must catch 2501 more", "And 4987 more");
    }

    @Test
    void whatTheBaselineAcceptsIsNeitherAnnotatedNorListed() throws IOException {
        run.with(Status.SURVIVED).with(Status.NO_COVERAGE, on(5));
        Gate gate =
                new Gate(
                        0,
                        Map.of(),
                        Optional.of(
                                (recorded, tool) ->
                                        new GateOutcome(
                                                recorded.finished()
                                                        .with(
                                                                RunFinished.NEW_MISSES,
                                                                List.of("m00000002")),
                                                Optional.of("1 new miss"),
                                                List.of())));

        run.module().execute(run.events(0), gate, Format.GITHUB, run.console());

        assertThat(commands()).hasSize(2).allMatch(line -> line.startsWith("::error "));
        assertThat(run.result("summary.md"))
                .content()
                .contains("New since the baseline", "m00000002")
                .doesNotContain("m00000001");
        assertThat(sarif().findValuesAsText("baselineState")).containsExactly("new", "unchanged");
    }

    @Test
    void gitHubGetsAnAnnotationForEachLineAndTheSummaryAfterWhatWasThere() throws IOException {
        Path summary = Files.writeString(repository.resolve("step.md"), "earlier");
        run.with(Status.SURVIVED).with(Status.SURVIVED).with(Status.KILLED);

        onGitHub(summary);

        assertThat(commands())
                .containsExactly(
                        """
                        ::warning file=a b%2Cc/src/main/java/shop/Pricing.java,line=4,endLine=4,\
                        col=22,endColumn=24,title=Missed mutant m00000001::\
                        Pricing.discount: `>=` becomes `>`, and no test fails.%0A\
                        Still passing: PricingTest#bigOrders%0A\
                        Also missed: 1 more on this line%0AReplay: explain""");
        assertThat(summary).hasContent("earlier\n" + Files.readString(run.result("summary.md")));
        assertThat(summary)
                .content()
                .contains(
                        "## Mutastic: passed, score 33.3%",
                        "| `a b,c/"
                                + SampleRun.FILE
                                + ":4` | `>=` becomes `>`; and 1 more on this line | 1 |  | `m00000001` `m00000002` |");

        onGitHub(repository);
        assertThat(run.output()).contains("Cannot write the job summary");
    }

    @Test
    void noReportShowsAFileFromOutsideTheSourceFolders() throws IOException {
        Files.writeString(repository.resolve("Outside.java"), "private words");
        Location outside =
                new Location(
                        project.relativize(repository.resolve("Outside.java")).toString(),
                        1,
                        "G",
                        "g()V",
                        null);
        run.with(Status.SURVIVED, each -> each.with(MutantResult.LOCATION, outside));

        assertThat(run.shown(0)).contains("Outside.java").doesNotContain("private words");
        assertThat(json("mutation.json").findValuesAsText("source")).containsExactly("");
        assertThat(sarif().at("/results/0/partialFingerprints")).hasSize(1);
    }

    @Test
    void usersTextStaysTextInEveryFormatAndAMissingSourceCostsOnlyItsListing() throws Exception {
        String file = "=gone, \"x\"::%.java";
        Mutation change = new Mutation("a", HOSTILE, HOSTILE, Mutation.Applied.toBytecode("x"));
        UnaryOperator<MutantResult> hostile =
                mutant ->
                        mutant.with(MutantResult.MUTATION, change)
                                .with(MutantResult.COVERED_BY, List.of("T#" + HOSTILE));
        SuggestedTest test = SuggestedTest.of("T", "t", HOSTILE, "c", "1", "2");
        run.source("\n\n\n" + HOSTILE);
        run.telemetry = true;
        run.with(
                        Status.SURVIVED,
                        each -> hostile.apply(each).with(MutantResult.SUGGESTED_TEST, test))
                .with(
                        Status.KILLED,
                        each -> hostile.apply(each).with(MutantResult.CAUGHT_BY, "T#" + HOSTILE))
                .with(Status.IGNORED, each -> each.with(MutantResult.STATUS_REASON, HOSTILE))
                .with(
                        Status.NO_COVERAGE,
                        each ->
                                each.with(
                                        MutantResult.LOCATION,
                                        new Location(file, 9, "G", "g()V", null)));

        run.execute(
                sink -> {
                    sink.accept(FileTail.of(file, PhaseTimings.of(1, 0, 0.5)));
                    run.events(0).accept(sink);
                },
                Format.GITHUB);

        JsonNode files = json("mutation.json").get("files");
        assertThat(files.get(SampleRun.FILE).get("source").asText()).endsWith(HOSTILE);
        assertThat(files.findValuesAsText("statusReason")).containsExactly(HOSTILE);
        assertThat(files.get(file).get("source").asText()).isEmpty();
        assertThat(files.get(file).get("mutants")).hasSize(1);

        Document xml =
                DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(run.result("mutations.xml").toFile());
        assertThat(xml.getElementsByTagName("mutation").getLength()).isEqualTo(3);
        assertThat(xml.getElementsByTagName("killingTest").item(2).getTextContent())
                .startsWith("T.=1 </script> ]]> `` | <b>")
                .contains("\\u0000\\u001b\\uffff");

        assertThat(sarif().at("/results/0/message/text").asText()).contains("{{0}} \\[a\\](b)");
        assertThat(URI.create(sarif().findValuesAsText("uri").get(1)).getPath())
                .isEqualTo("a b,c/" + file);

        assertThat(rendered(Files.readString(run.result("summary.md"))))
                .contains("=1 &lt;/script&gt; ]]&gt; `` | &lt;b&gt;")
                .doesNotContain("<b>", "<a ", "\0");
        assertThat(Files.readAllLines(run.result("telemetry.csv")).get(1))
                .startsWith("\"'=gone, \"\"x\"\"::%.java\",");

        assertThat(commands()).hasSize(2);
        assertThat(commands().get(0)).contains("100%250A");
        assertThat(commands().get(1))
                .startsWith("::notice file=a b%2Cc/=gone%2C \"x\"%3A%3A%25.java,line=9,");
        assertThat(run.output()).contains("\\u003a:error::x").doesNotContain("##[", "\033");
    }

    private void onGitHub(Path summary) {
        var console = run.console();
        var forPeople = new HumanView(console, run.module().sources());
        run.module()
                .execute(
                        run.events(0),
                        Gate.of(0),
                        new GitHubView(forPeople, console, summary.toString()),
                        console);
    }

    private List<String> commands() {
        return run.output().lines().filter(line -> line.strip().startsWith("::")).toList();
    }

    private JsonNode sarif() throws IOException {
        String text = Files.readString(run.result("mutastic.sarif"));
        assertThat(Schemas.SARIF.validate(text, InputFormat.JSON)).isEmpty();
        return json("mutastic.sarif").at("/runs/0");
    }

    private JsonNode json(String name) throws IOException {
        return new ObjectMapper().readTree(run.result(name).toFile());
    }

    private static String rendered(String markdown) {
        var tables = List.of(TablesExtension.create());
        return HtmlRenderer.builder()
                .extensions(tables)
                .build()
                .render(Parser.builder().extensions(tables).build().parse(markdown));
    }

    private static UnaryOperator<MutantResult> on(int line) {
        return mutant -> mutant.with(MutantResult.LOCATION, SampleRun.at(line, 0, 0));
    }
}
