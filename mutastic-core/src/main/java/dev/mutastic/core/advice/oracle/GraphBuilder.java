package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.OracleGraph;
import dev.mutastic.events.OracleGraph.Determinism;
import dev.mutastic.events.OracleGraph.Edge;
import dev.mutastic.events.OracleGraph.Graded;
import dev.mutastic.events.OracleGraph.Kind;
import dev.mutastic.events.OracleGraph.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.tree.VarInsnNode;

/** Grades tests, and links each assertion to its values and to the names in them. */
final class GraphBuilder {
    private final Grader grader;
    private final DeterminismFinder tagger;
    private final List<Graded> graded = new ArrayList<>();
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Set<Edge> edges = new LinkedHashSet<>();
    private final Map<Site, Optional<String>> identifiers = new HashMap<>();

    GraphBuilder(Grader grader, DeterminismFinder tagger) {
        this.grader = grader;
        this.tagger = tagger;
    }

    /** Overloads share a name, and so count as one test. */
    void add(String name, List<TestMethod> overloads) {
        List<LiveAssertion> all = new ArrayList<>();
        for (TestMethod test : overloads) {
            for (LiveAssertion check : grader.checksOf(test)) {
                all.add(check);
                add(test, check, all.size());
            }
        }
        graded.add(new Graded(name, grader.qualityOf(overloads, all)));
    }

    void addUnread(String testClass) {
        graded.add(new Graded(testClass, OracleGraph.Quality.UNKNOWN));
    }

    OracleGraph graph() {
        return new OracleGraph(graded, List.copyOf(nodes.values()), List.copyOf(edges));
    }

    private void add(TestMethod test, LiveAssertion check, int number) {
        String observe = test.name() + "/o" + number;
        String value = test.name() + "/v" + number;
        Determinism tag = tagger.of(check.origin());
        boolean expects = test.expected() != null && check.site().index() == 0;
        nodes.put(
                observe,
                new Node(
                        observe,
                        Kind.OBSERVE,
                        expects
                                ? "expects " + test.expected()
                                : ExpressionText.assertion(check.site()),
                        tag));
        nodes.put(
                value,
                new Node(
                        value,
                        Kind.VALUE,
                        expects || check.form() == LiveAssertion.Form.FAILS
                                ? "the path taken"
                                : ExpressionText.values(check.site()),
                        tag));
        edges.add(new Edge(observe, value));
        for (Site use : check.origin().uses()) {
            String text = identifiers.computeIfAbsent(use, ExpressionText::identifier).orElse(null);
            if (text != null) {
                String ref =
                        use.instruction() instanceof VarInsnNode ? test.name() + "/$" + text : text;
                nodes.putIfAbsent(ref, new Node(ref, Kind.REF, text, null));
                edges.add(new Edge(value, ref));
            }
        }
    }
}
