package dev.mutastic.server.editor;

import dev.mutastic.aggregator.replay.Outcomes;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.Span;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The protocol's {@code DiscoveredMutant}, or with a status its {@code MutantResult}. */
record EditorMutant(
        String id,
        String mutatorName,
        String description,
        @Nullable String replacement,
        Span location,
        @Nullable String status,
        @Nullable String statusReason,
        @Nullable List<String> coveredBy,
        @Nullable List<String> killedBy,
        @Nullable Integer testsCompleted,
        @Nullable Long duration) {
    /** A whole project's results are one message, and the editor prints every name in it. */
    private static final int MOST_TESTS = 100;

    static EditorMutant discovered(String id, String name, Mutation mutation, Span location) {
        return new EditorMutant(
                id,
                name,
                mutation.description(),
                mutation.replacement(),
                location,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    EditorMutant with(MutantResult result) {
        Why why = result.get(MutantResult.WHY);
        String caughtBy = result.get(MutantResult.CAUGHT_BY);
        return new EditorMutant(
                id,
                mutatorName,
                description,
                replacement,
                location,
                EventJson.nameOf(result.status()),
                why == null ? Outcomes.inWords(result) : why.explanation() + " " + why.fix(),
                result.coveredBy().stream().limit(MOST_TESTS).toList(),
                caughtBy == null
                        ? null
                        : Objects.requireNonNullElse(
                                result.get(MutantResult.CAUGHT_BY_ALL), List.of(caughtBy)),
                result.get(MutantResult.TESTS_RUN),
                result.get(MutantResult.DURATION_MS));
    }
}
