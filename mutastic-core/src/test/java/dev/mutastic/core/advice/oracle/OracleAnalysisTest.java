package dev.mutastic.core.advice.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.OracleGraph;
import dev.mutastic.events.OracleGraph.Node;
import dev.mutastic.events.OracleTotals;
import dev.mutastic.events.OraclesFinished;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the analysis to the comments in {@code oracles/sample.txt}. */
class OracleAnalysisTest {
    private static final Pattern CLAIM =
            Pattern.compile("(?:void|[bB]oolean) (\\w+)\\(.* // ([A-Z]+) ?(\\w*)$");

    private static List<String> sample;
    private static List<CompiledClass> main;
    private static OracleAnalysis analysis;
    private static OracleGraph graph;

    @BeforeAll
    static void analyse(@TempDir Path folder) throws IOException {
        sample = resource("sample.txt").lines().toList();
        List<String> arguments =
                new ArrayList<>(
                        List.of(
                                "-g",
                                "-proc:none",
                                "-d",
                                folder.toString(),
                                "-cp",
                                System.getProperty("java.class.path")));
        arguments.add(Files.write(folder.resolve("Sample.java"), sample).toString());
        for (String library : resource("libraries.txt").lines().toList()) {
            Matcher name = Pattern.compile("public \\S+ (\\w+)").matcher(library);
            if (name.find()) {
                Path own = Files.createTempDirectory(folder, "source");
                arguments.add(
                        Files.writeString(own.resolve(name.group(1) + ".java"), library)
                                .toString());
            }
        }
        assertThat(
                        ToolProvider.getSystemJavaCompiler()
                                .run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        Map<Boolean, List<CompiledClass>> classes =
                CompiledClasses.read(List.of(folder)).stream()
                        .filter(type -> !type.name().contains("."))
                        .collect(Collectors.partitioningBy(type -> type.name().equals("Shop")));
        main = classes.get(true);
        Program program = new Program(main, classes.get(false));
        TestFinder finder =
                new TestFinder(
                        program,
                        new TestFilter(
                                List.of("!JupiterTest#leftOut*"), Map.of("excludegroups", "slow")));
        List<TestMethod> tests =
                classes.get(false).stream()
                        .map(CompiledClass::name)
                        .filter(name -> !name.contains("$"))
                        .flatMap(name -> finder.in(name).stream())
                        .toList();
        analysis =
                new OracleAnalysis(
                        program,
                        tests,
                        List.of(),
                        new InlinedConstants(main, List.of(folder), StandardCharsets.UTF_8),
                        true,
                        new OracleSettings(List.of("other.Library.looks*"), false));
        graph = analysis.findings().get(OraclesFinished.GRAPH);
    }

    @Test
    void gradesEveryTestThatRuns() {
        assertThat(graph.tests())
                .map(test -> test.test().split("#")[1] + " " + test.quality())
                .containsExactlyInAnyOrderElementsOf(
                        claims().map(claim -> claim.group(1) + " " + claim.group(2)).toList());
        assertThat(graph.tests())
                .map(OracleGraph.Graded::test)
                .contains("DerivedTest#inherited", "JupiterTest$Inner#nested");
    }

    @Test
    void tagsAnAssertionByWhatFlowsIntoIt() {
        assertThat(graph.nodes())
                .filteredOn(node -> node.kind() == OracleGraph.Kind.OBSERVE)
                .map(
                        node ->
                                node.id().split("[#/]")[1]
                                        + " "
                                        + EventJson.nameOf(node.determinism()))
                .containsAll(
                        claims().filter(claim -> !claim.group(3).isEmpty())
                                .map(claim -> claim.group(1) + " " + claim.group(3))
                                .toList());
    }

    @Test
    void linksAnAssertionToItsValuesAndTheirNames() {
        assertThat(after("JupiterTest#equal/o1"))
                .map(Node::text)
                .containsExactly("4, shop.twice(2)");
        assertThat(after("JupiterTest#equal/v1"))
                .map(Node::text)
                .containsExactlyInAnyOrder("Shop.twice", "JupiterTest.shop");
    }

    @Test
    void hintsWhenNoAssertionDependsOnTheMutant() {
        assertThat(hint("n / 2", "HintTest#looksElsewhere"))
                .get()
                .asString()
                .startsWith("No assertion depends");
        assertThat(hint("n * 2", "JupiterTest#empty")).isPresent();
        assertThat(hint("calls += 1", "HintTest#readsTheTotal")).isPresent();

        assertThat(hint("total += n", "HintTest#readsTheTotal")).isEmpty();
        assertThat(hint("n / 2", "HintTest#looksElsewhere", "FourTest#four")).isEmpty();
        assertThat(hint("n / 2", "HintTest#looksElsewhere", "Unread#test")).isEmpty();
    }

    @Test
    void hintsWhenEachTestDropsTheResultOrChecksNothing() {
        assertThat(hint("n - 3", "HintTest#dropsIt", "HintTest#onlyConstants", "JupiterTest#empty"))
                .isPresent();
        assertThat(hint("n % 9", "HintTest#dropsIt")).isPresent();

        assertThat(hint("n - 3", "HintTest#dropsIt", "HintTest#keepsOne")).isEmpty();
        assertThat(hint("n - 3", "HintTest#storesIt")).isEmpty();
        assertThat(hint("n % 9", "HintTest#wantsItToThrow")).isEmpty();
    }

    @Test
    void hintsWhenTheAssertionMayVary() {
        assertThat(hint("/ days", "JupiterTest#clock"))
                .get()
                .asString()
                .contains("nondeterministic (time)");
    }

    @Test
    void testsWithNoAssertionCanBeLeftUnnamed() {
        OracleTotals named = analysis.findings().get(OraclesFinished.ORACLES);
        OracleTotals allowed = OracleTotals.of(graph.tests(), true);

        assertThat(named.noneTests()).hasSize(named.none()).contains("JupiterTest#empty");
        assertThat(allowed.noneTests()).isEmpty();
        assertThat(allowed).usingRecursiveComparison().ignoringFields("noneTests").isEqualTo(named);
    }

    @Test
    void spellsAnAssertionAsItsSourceDoes() {
        assertThat(after("JupiterTest#spelled/o1"))
                .map(Node::text)
                .containsExactly("((((... + ...) * 2) % 3) - (n / 4)), visits");
        assertThat(after("JupiterTest#spelled/v1"))
                .map(Node::text)
                .containsExactlyInAnyOrder("n", "Shop.total", "Shop.visits", "JupiterTest.shop");
        assertThat(after("JupiterTest#spelledObjects/o1"))
                .map(Node::text)
                .containsExactly(
                        "List.of(Shop.class, new Shop(...), \"a text that is longer than anyone wants ...\"), null");
        assertThat(after("JupiterTest#byHand/o1"))
                .map(Node::text)
                .containsExactly("the path taken");
        assertThat(graph.nodes())
                .map(Node::text)
                .contains(
                        "expects java.lang.Exception",
                        "assertEquals at Sample.java:" + lineOf("void equal("),
                        "throw at Sample.java:" + lineOf("void byHand("));
    }

    @Test
    void followsAnEffectThroughFieldsAndFiles() {
        assertThat(hint("n * 5", "HintTest#throughAStatic")).isEmpty();
        assertThat(hint("n * 9", "HintTest#readsTheField")).isEmpty();
        assertThat(hint("n * 7", "HintTest#catchesText")).isEmpty();
        assertThat(hint("n * 6", "HintTest#throughAFile"))
                .get()
                .asString()
                .contains("nondeterministic (io)");

        assertThat(hint("n * 5", "HintTest#pastAStatic"))
                .contains(Oracles.UNWATCHED + " at line " + lineOf("n * 5") + ".");
        assertThat(hint("n * 7", "HintTest#dropsText")).isPresent();
        assertThat(hint("n * 8L", "HintTest#dropsText")).isPresent();
    }

    private static int lineOf(String code) {
        return 1
                + IntStream.range(0, sample.size())
                        .filter(line -> sample.get(line).contains(code))
                        .findFirst()
                        .orElseThrow();
    }

    private static Optional<String> hint(String code, String... tests) {
        Mutant mutant =
                MutantFinder.find(
                                main,
                                MutantSelection.of(
                                        Operators.select(List.of("mutastic/arithmetic"))))
                        .stream()
                        .filter(each -> sample.get(each.site().line() - 1).contains(code))
                        .findFirst()
                        .orElseThrow();
        return analysis.hint(mutant, List.of(tests));
    }

    private static List<Node> after(String id) {
        return graph.nodes().stream()
                .filter(node -> graph.edges().contains(new OracleGraph.Edge(id, node.id())))
                .toList();
    }

    private static Stream<Matcher> claims() {
        return sample.stream().map(CLAIM::matcher).filter(Matcher::find);
    }

    private static String resource(String name) throws IOException {
        try (InputStream input = OracleAnalysisTest.class.getResourceAsStream("/oracles/" + name)) {
            return new String(input.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
