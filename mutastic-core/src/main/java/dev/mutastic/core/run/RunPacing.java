package dev.mutastic.core.run;

import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.schedule.Pacing;
import dev.mutastic.core.incremental.cache.CacheSettings;
import dev.mutastic.core.incremental.impact.Hashes;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.Deadline;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.RunEstimated;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.StopCause;
import dev.mutastic.events.model.Notices;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a run that a budget or a signal may cut short, and says what that leaves. */
final class RunPacing implements Pacing {
    private static final int NAMED = 3;

    private final RunRequest request;
    private final Deadline deadline;
    private final Notices notices;
    private final EventSink sink;
    private final @Nullable Path file;
    private final Map<String, Long> hashes = new HashMap<>();
    private final RunNotebook earlier;
    private final Queue<String> judged = new ConcurrentLinkedQueue<>();
    private List<Predicate<Mutant>> urgent = List.of();
    private List<Mutant> slow = List.of();
    private long notReused;
    private @Nullable StopCause cause;
    private volatile boolean testsPassed;

    /**
     * @param cache null for a run that stores nothing
     * @param sink gets the forecasts
     */
    RunPacing(
            RunRequest request,
            Deadline deadline,
            @Nullable CacheSettings cache,
            List<CompiledClass> classes,
            Notices notices,
            EventSink sink) {
        this.request = request;
        this.deadline = deadline;
        this.notices = notices;
        this.sink = sink;
        this.file =
                cache == null
                        ? null
                        : cache.folder()
                                .resolveSibling("order")
                                .resolve(
                                        request.layout().id().replaceAll("[^\\w.-]", "+")
                                                + ".json");
        classes.forEach(each -> hashes.put(each.name(), Hashes.of(each.bytes())));
        RunNotebook stored = file == null ? RunNotebook.EMPTY : RunNotebook.read(file);
        this.earlier =
                stored.code() == hashes.hashCode()
                        ? stored
                        : new RunNotebook(
                                hashes.hashCode(), stored.classes(), List.of(), List.of());
    }

    /** Asks git before the tests run, as they may change files. */
    void findChanges(List<Mutant> mutants) {
        if (deadline.hasBudget() && deadline.cause().isEmpty()) {
            urgent =
                    List.of(
                            MutantOrder.uncommitted(request.layout(), mutants),
                            mutant ->
                                    !earlier.classes().isEmpty()
                                            && !Objects.equals(
                                                    earlier.classes().get(classOf(mutant)),
                                                    hashes.get(classOf(mutant))),
                            MutantOrder.onBranch(request.layout(), mutants));
        }
    }

    void testsPassed() {
        testsPassed = true;
        deadline.beginTrials();
        if (request.engine().isolation() == Isolation.JVM) {
            // It stores nothing, so the other modules' time would be lost on it.
            deadline.progressed();
        }
    }

    @Override
    public Deadline deadline() {
        return deadline;
    }

    @Override
    public List<List<Mutant>> order(List<Mutant> waiting) {
        Set<String> judgedEarlier = Set.copyOf(earlier.judged());
        notReused =
                waiting.stream().map(Mutant::fingerprint).filter(judgedEarlier::contains).count();
        return MutantOrder.of(waiting, urgent, earlier.tried());
    }

    @Override
    public void judged(Mutant mutant) {
        judged.add(mutant.fingerprint());
    }

    @Override
    public void cutShort(StopCause why, List<Mutant> unfinished) {
        cause = why;
        slow = unfinished;
    }

    @Override
    public void expect(RunEstimated left) {
        sink.accept(left);
    }

    boolean isCutShort() {
        return cause != null;
    }

    /** Leaves its notes for the next run, and adds to the last event what this one left undone. */
    RunFinished conclude(RunFinished finished, List<Mutant> unjudged) {
        note(unjudged);
        // A budget that only cut a recheck short has left every mutant a verdict.
        StopCause why =
                cause == StopCause.BUDGET && unjudged.isEmpty() && testsPassed ? null : cause;
        if (why == null) {
            return finished;
        }
        if (why == StopCause.BUDGET && testsPassed) {
            obstacle().ifPresent(notices::warn);
        }
        return finished.with(RunFinished.UNJUDGED, unjudged.size())
                .with(RunFinished.STOPPED_BY, why)
                .with(
                        RunFinished.UNTESTED_MODULES,
                        testsPassed ? null : List.of(request.layout().id()));
    }

    /** Why more runs with this budget may never judge every mutant. */
    private Optional<String> obstacle() {
        Rechecks rechecks = request.engine().rechecks();
        if (file == null || request.engine().isolation() == Isolation.JVM) {
            return Optional.of(
                    "The next run cannot go on from this one, which stores no verdict. That takes mutastic.cache=true and mutastic.isolation=auto.");
        }
        if (rechecks.killMatrix() || rechecks.confirmCatches() || rechecks.tail()) {
            return Optional.of(
                    "With killMatrix, confirmCatches or tail, the next run repeats some of this one's work, and may never get through.\nTurn them off, or raise mutastic.budget.");
        }
        if (judged.isEmpty()) {
            return Optional.of(
                    "No mutant got a verdict in the time that was left after the tests had run with no mutant in.%s\nRaise mutastic.budget."
                            .formatted(
                                    slow.isEmpty()
                                            ? ""
                                            : " Cut off, and last in the next run: "
                                                    + slow.stream()
                                                            .limit(NAMED)
                                                            .map(
                                                                    mutant ->
                                                                            mutant.id()
                                                                                    + " in "
                                                                                    + classOf(
                                                                                            mutant))
                                                            .collect(Collectors.joining(", "))
                                                    + "."));
        }
        return notReused == 0
                ? Optional.empty()
                : Optional.of(
                        "The cache could not reuse %s of the last runs' verdicts: their tests have changed, or read something that it cannot check. Those mutants go last.\nIf that repeats, no run with this budget may get through: raise mutastic.budget."
                                .formatted(notReused));
    }

    private void note(List<Mutant> unjudged) {
        if (file == null || !testsPassed) {
            return;
        }
        Map<String, Long> classes = new HashMap<>(hashes);
        if (!earlier.classes().isEmpty()) {
            // A changed class stays first until all of its mutants have a verdict.
            unjudged.forEach(
                    mutant ->
                            classes.compute(
                                    classOf(mutant), (name, today) -> earlier.classes().get(name)));
        }
        Set<String> tried = new LinkedHashSet<>();
        Set<String> decided = new LinkedHashSet<>();
        if (!unjudged.isEmpty()) {
            List<String> now =
                    Stream.concat(judged.stream(), slow.stream().map(Mutant::fingerprint)).toList();
            tried.addAll(earlier.tried());
            now.forEach(tried::remove);
            tried.addAll(now);
            decided.addAll(earlier.judged());
            decided.addAll(judged);
        }
        RunNotebook next =
                new RunNotebook(earlier.code(), classes, List.copyOf(tried), List.copyOf(decided));
        if (!next.equals(earlier)) {
            next.write(file, notices);
        }
    }

    private static String classOf(Mutant mutant) {
        return mutant.site().owner().name();
    }
}
