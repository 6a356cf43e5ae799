package dev.mutastic.server.agent;

import dev.mutastic.server.rpc.RpcError;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** How to go on with the latest answers that had more than a page. For one thread. */
final class Cursors {
    /** Each holds on to the misses of a run. */
    private static final int KEPT = 16;

    private final Map<String, Function<ToolCall, Record>> rests = new LinkedHashMap<>();
    private int made;

    String keep(String tool, Function<ToolCall, Record> rest) {
        if (rests.size() == KEPT) {
            rests.remove(rests.keySet().iterator().next());
        }
        made++;
        String cursor = tool + "-" + made;
        rests.put(cursor, rest);
        return cursor;
    }

    Function<ToolCall, Record> find(String tool, String cursor) {
        Function<ToolCall, Record> rest = rests.get(cursor);
        if (rest == null || !cursor.startsWith(tool + "-")) {
            throw RpcError.invalidParams(
                    "\"%s\" is no cursor of a recent answer of %s.\nCall it without one, to start again.",
                    cursor, tool);
        }
        return rest;
    }
}
