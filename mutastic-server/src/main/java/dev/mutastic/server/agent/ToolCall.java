package dev.mutastic.server.agent;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mutastic.events.Event;
import dev.mutastic.events.EventSink;
import dev.mutastic.server.rpc.BuildCall;
import dev.mutastic.session.Session;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What one call of a tool works with. A tool answers with a record that has a field {@code next}.
 */
record ToolCall(
        String tool, JsonNode arguments, BuildCall build, ToolProgress progress, Cursors cursors) {
    static final int PAGE = 10;

    Optional<String> text(String name) {
        return Optional.ofNullable(arguments.path(name).textValue());
    }

    List<String> list(String name) {
        return arguments.path(name).valueStream().map(JsonNode::asText).toList();
    }

    /** The one parameter that an agent can set. */
    Map<String, String> since() {
        return text("since").map(ref -> Map.of("since", ref)).orElse(Map.of());
    }

    /** For a goal with few events, which go into the list. */
    <T> T ask(List<Event<?>> events, Function<Session, T> goal) {
        return ask(
                Map.of(),
                events::add,
                session -> {
                    events.clear();
                    return goal.apply(session);
                });
    }

    /** The goal runs again if another build has disturbed it, and must then start afresh. */
    <T> T ask(Map<String, String> parameters, EventSink events, Function<Session, T> goal) {
        progress.say("Compiling");
        return build.ask(
                parameters,
                event -> {
                    progress.accept(event);
                    events.accept(event);
                },
                session -> {
                    progress.say("Compiled; working on the call");
                    return goal.apply(session);
                });
    }

    /**
     * An answer with the first page of a list, and a cursor for the same answer with the next.
     *
     * @param answer from a page and its cursor, which is null on the last
     */
    <T> Record paged(List<T> all, BiFunction<List<T>, @Nullable String, Record> answer) {
        return all.size() <= PAGE
                ? answer.apply(all, null)
                : answer.apply(
                        all.subList(0, PAGE),
                        cursor(later -> later.paged(all.subList(PAGE, all.size()), answer)));
    }

    /** What the agent passes to this tool for the rest. */
    String cursor(Function<ToolCall, Record> rest) {
        return cursors.keep(tool, rest);
    }
}
