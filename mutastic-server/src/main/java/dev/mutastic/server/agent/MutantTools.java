package dev.mutastic.server.agent;

import dev.mutastic.aggregator.replay.Outcomes;
import dev.mutastic.events.AgentText;
import dev.mutastic.events.Event;
import dev.mutastic.events.MutantExplained;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.Status;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tools that take a mutant's id: {@code explain}, {@code verify} and {@code propose_ignore}.
 */
final class MutantTools {
    static final String HOW_TO_WRITE =
            "If there is a suggestedTest, check its expected value, add its imports and paste its code into its file; if not, write what `fix` describes. If no real input can show the change, call propose_ignore instead.";

    record ExplainAnswer(
            String next,
            AgentMutant mutant,
            String outcome,
            String operator,
            @Nullable String inputs,
            @Nullable List<String> reasons,
            @Nullable String lastRun) {}

    record VerifyAnswer(
            String next, boolean verified, @Nullable String failure, List<Tried> mutants) {}

    record Tried(String id, Status status, String outcome) {}

    record ProposalAnswer(String next, String outcome) {}

    private MutantTools() {}

    static Record explain(ToolCall call) {
        List<Event<?>> events = new CopyOnWriteArrayList<>();
        call.ask(events, session -> session.explain(List.of(call.text("id").orElseThrow())));
        MutantResult result = lastResults(events).get(0);
        MutantExplained about = all(events, MutantExplained.class).findFirst().orElseThrow();
        MutantExplained.LastResult last = about.get(MutantExplained.LAST_RUN);
        String inputs = AgentText.inputsOf(result);
        return new ExplainAnswer(
                result.status().uncaught()
                        ? "Write a test that fails with this change, and call verify with its id. "
                                + HOW_TO_WRITE
                        : "This mutant needs no test. Call next for one that does.",
                AgentMutant.of(result, call.build().tool()),
                Outcomes.inWords(result),
                about.get(MutantExplained.OPERATOR).description(),
                inputs.isEmpty() ? null : inputs,
                result.get(MutantResult.REASONS),
                last == null ? null : last.description());
    }

    static Record verify(ToolCall call) {
        List<Event<?>> events = new CopyOnWriteArrayList<>();
        Optional<String> failure = call.ask(events, session -> session.verify(call.list("ids")));
        return new VerifyAnswer(
                failure.isEmpty()
                        ? "The tests pass, and catch these mutants. Call next."
                        : "Not verified, and `failure` says why. Change only tests, save, and call verify again.",
                failure.isEmpty(),
                failure.orElse(null),
                lastResults(events).stream()
                        .map(
                                result ->
                                        new Tried(
                                                result.id(),
                                                result.status(),
                                                Outcomes.inWords(result)))
                        .toList());
    }

    static Record proposeIgnore(ToolCall call) {
        List<String> lines =
                call.ask(
                        Map.of(),
                        event -> {},
                        session ->
                                session.ignore(
                                        List.of(call.text("id").orElseThrow()),
                                        call.text("reason").orElseThrow(),
                                        /* propose= */ true,
                                        /* accept= */ false));
        return new ProposalAnswer(
                "A proposed mutant leaves the queue, and counts as missed until a person accepts the proposal. Name it in your report, and call next.",
                lines.get(0));
    }

    static <T> Stream<T> all(List<Event<?>> events, Class<T> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast);
    }

    private static List<MutantResult> lastResults(List<Event<?>> events) {
        Map<MutantKey, MutantResult> last = new LinkedHashMap<>();
        all(events, MutantResult.class).forEach(result -> last.put(result.key(), result));
        return List.copyOf(last.values());
    }
}
