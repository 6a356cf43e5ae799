package dev.mutastic.events;

import dev.mutastic.events.Key.Required;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The answer of the goal {@code oracles}. In a run it takes the graph to its file, and is no part
 * of the stream.
 */
public final class OraclesFinished extends Event<OraclesFinished> {
    static final String REASON = "oracles-finished";
    private static final Keys<OraclesFinished> KEYS = new Keys<>();

    public static final Required<OraclesFinished, OracleTotals> ORACLES =
            KEYS.required("oracles", OracleTotals.class);
    public static final Required<OraclesFinished, OracleGraph> GRAPH =
            KEYS.required("graph", OracleGraph.class);

    private OraclesFinished(String reason, @Nullable Object[] values) {
        super(KEYS, reason, values);
    }

    static OraclesFinished blank() {
        return new OraclesFinished(REASON, KEYS.noValues());
    }

    public static OraclesFinished of(OracleTotals totals, OracleGraph graph) {
        return blank().with(ORACLES, totals).with(GRAPH, graph);
    }

    /** With a graph that {@link #writeGraphTo} wrote, which is parsed only if it is asked for. */
    public static OraclesFinished ofWritten(OracleTotals totals, byte[] graph) {
        @Nullable Object[] values = KEYS.noValues();
        values[ORACLES.index()] = totals;
        values[GRAPH.index()] = new Unread(graph, OracleGraph.class);
        return new OraclesFinished(REASON, values);
    }

    public void writeGraphTo(OutputStream output) throws IOException {
        Unread written = unread(GRAPH);
        if (written == null) {
            get(GRAPH).writeTo(output);
        } else {
            written.writeTo(output);
        }
    }

    @Override
    OraclesFinished create(String reason, @Nullable Object[] values) {
        return new OraclesFinished(reason, values);
    }
}
