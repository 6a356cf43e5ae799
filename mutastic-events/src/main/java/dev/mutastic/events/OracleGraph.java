package dev.mutastic.events;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Each test's grade, and what its assertions depend on. */
public record OracleGraph(List<Graded> tests, List<Node> nodes, List<Edge> edges) {
    public OracleGraph {
        tests = List.copyOf(tests);
        nodes = List.copyOf(nodes);
        edges = List.copyOf(edges);
    }

    /** How much a test checks. */
    public enum Quality {
        STRONG,
        CONSTANT,
        NONE,
        /** The test could not be read, so it may check anything. */
        UNKNOWN
    }

    /** What an assertion's values may vary with. Of two, the later one counts. */
    public enum Determinism {
        PURE,
        UNKNOWN,
        IO,
        TIME,
        RANDOM;

        public Determinism or(Determinism other) {
            return compareTo(other) < 0 ? other : this;
        }
    }

    /** An assertion, what it is given, or a name in that. */
    public enum Kind {
        OBSERVE,
        VALUE,
        REF
    }

    /** A test by its name. */
    public record Graded(String test, Quality quality) {}

    /**
     * One point of the graph.
     *
     * @param determinism none for a name
     */
    public record Node(String id, Kind kind, String text, @Nullable Determinism determinism) {}

    /** From an assertion to its values, or from those to a name. */
    public record Edge(String from, String to) {}

    /**
     * Several modules' graphs as one. They share names; two tests that are called alike stay apart.
     */
    public static OracleGraph merge(List<OracleGraph> graphs) {
        List<Graded> tests = new ArrayList<>();
        Map<String, Node> nodes = new LinkedHashMap<>();
        List<Edge> edges = new ArrayList<>();
        for (OracleGraph graph : graphs) {
            tests.addAll(graph.tests);
            Map<String, String> renamed = new HashMap<>();
            for (Node node : graph.nodes) {
                String id = node.id;
                while (node.kind != Kind.REF && nodes.containsKey(id)) {
                    id += "'";
                }
                renamed.put(node.id, id);
                nodes.putIfAbsent(id, new Node(id, node.kind, node.text, node.determinism));
            }
            for (Edge edge : graph.edges) {
                edges.add(
                        new Edge(
                                renamed.getOrDefault(edge.from, edge.from),
                                renamed.getOrDefault(edge.to, edge.to)));
            }
        }
        return new OracleGraph(tests, List.copyOf(nodes.values()), edges);
    }

    public void writeTo(OutputStream output) throws IOException {
        EventJson.writeDocument(this, output);
    }

    /**
     * @throws IOException if the input is not a whole graph
     */
    public static OracleGraph read(InputStream input) throws IOException {
        return EventJson.readDocument(input, OracleGraph.class);
    }
}
