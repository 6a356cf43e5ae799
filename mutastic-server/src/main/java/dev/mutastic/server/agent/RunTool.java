package dev.mutastic.server.agent;

import dev.mutastic.core.run.ListedMutant;
import dev.mutastic.events.Event;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.Tally;
import dev.mutastic.events.model.Status;
import dev.mutastic.server.rpc.ClientPaths;
import dev.mutastic.server.rpc.RpcError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tool {@code run}. Only a run of the whole project is stored, and meets the gates. */
final class RunTool implements EventSink {
    private static final Comparator<AgentMutant> ORDER =
            Comparator.comparing((AgentMutant miss) -> miss.status() != Status.SURVIVED)
                    .thenComparing(AgentMutant::file)
                    .thenComparingInt(AgentMutant::line)
                    .thenComparing(AgentMutant::id);

    record RunAnswer(
            String next,
            @Nullable Boolean passed,
            @Nullable String failure,
            @Nullable Double score,
            int caught,
            int missed,
            int notCovered,
            int skipped,
            @Nullable String incomplete,
            List<AgentMutant> misses,
            @Nullable String cursor) {}

    private final ToolCall call;
    private final Map<MutantKey, Status> statuses = new HashMap<>();
    private final Map<MutantKey, AgentMutant> misses = new HashMap<>();
    private @Nullable String incomplete;

    private RunTool(ToolCall call) {
        this.call = call;
    }

    static Record call(ToolCall call) {
        RunTool run = new RunTool(call);
        if (call.arguments().has("files") || !call.since().isEmpty()) {
            run.part();
            return run.answer(false, null);
        }
        Optional<String> failure =
                call.ask(
                        Map.of(),
                        run,
                        session -> {
                            run.forget();
                            return session.run();
                        });
        return run.answer(true, failure.orElse(null));
    }

    @Override
    public synchronized void accept(Event<?> event) {
        if (event instanceof MutantResult result) {
            statuses.put(result.key(), result.status());
            misses.compute(
                    result.key(),
                    (key, earlier) ->
                            result.status().uncaught()
                                    ? AgentMutant.of(result, call.build().tool())
                                    : null);
        } else if (event instanceof RunFinished finished) {
            incomplete = finished.partialNote().orElse(null);
        }
    }

    private synchronized void forget() {
        statuses.clear();
        misses.clear();
    }

    private void part() {
        List<Path> places = call.list("files").stream().map(this::existing).toList();
        call.ask(
                call.since(),
                event -> {},
                session -> {
                    forget();
                    List<ListedMutant> mutants =
                            places.isEmpty()
                                    ? session.list()
                                    : session.list(ClientPaths.within(places));
                    call.build().checkWanted();
                    call.progress().expect(mutants.size());
                    session.run(
                            mutants,
                            result -> {
                                call.progress().accept(result);
                                accept(result);
                            });
                    return mutants;
                });
    }

    /** A mistyped name must not pass for a file with no miss. */
    private Path existing(String name) {
        Path place = call.build().paths().resolve(name);
        if (!Files.exists(place)) {
            throw RpcError.invalidParams(
                    "There is no file or folder \"%s\".\nGive its path from the project's folder.",
                    name);
        }
        return place;
    }

    private synchronized Record answer(boolean whole, @Nullable String failure) {
        Tally tally = statuses.values().stream().reduce(Tally.NONE, Tally::plus, Tally::plus);
        String next = next(whole, tally);
        String note = incomplete;
        return call.paged(
                misses.values().stream().sorted(ORDER).toList(),
                (page, cursor) ->
                        new RunAnswer(
                                next,
                                whole ? failure == null : null,
                                failure,
                                tally.score(),
                                tally.caught(),
                                tally.survived(),
                                tally.noCoverage(),
                                tally.ignored(),
                                note,
                                page,
                                cursor));
    }

    private static String next(boolean whole, Tally tally) {
        if (tally.scored() == 0) {
            return whole
                    ? "No mutant was scored, so this says nothing of the tests."
                    : "No mutant was scored there, so this says nothing of the tests. Only the main code has mutants, and with since only its changed lines.";
        }
        if (tally.caught() == tally.scored()) {
            return "The tests catch every mutant that was scored.";
        }
        return whole && tally.survived() > 0
                ? "Call next for the most useful test to write."
                : "Call explain with the id of a miss, for a test that catches it. Write that test, and call verify.";
    }
}
