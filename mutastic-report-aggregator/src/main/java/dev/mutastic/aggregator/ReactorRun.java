package dev.mutastic.aggregator;

import dev.mutastic.aggregator.console.ClosingView;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.console.GitHubView;
import dev.mutastic.aggregator.console.HumanView;
import dev.mutastic.aggregator.console.JsonLinesView;
import dev.mutastic.aggregator.console.View;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.aggregator.merge.Merge;
import dev.mutastic.aggregator.merge.MergedStart;
import dev.mutastic.aggregator.merge.ReactorModule;
import dev.mutastic.aggregator.merge.Rebase;
import dev.mutastic.events.Event;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.StopCause;
import dev.mutastic.events.model.SetupException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The run of a whole reactor while it lasts. One for the build; its modules may run side by side.
 */
public final class ReactorRun {
    /** With more modules than this, each shows fewer of its findings. */
    private static final int FEW_MODULES = 4;

    /** A module that is stopped ends its JVMs and writes its files well within this. */
    private static final long STOP_SECONDS = 30;

    private final MergedRun merged;
    private final Gate gate;
    private final Format format;
    private final Console console;
    private final long start = System.nanoTime();
    private final Map<String, RunIdentity> finished = new ConcurrentHashMap<>();
    private final Set<String> passedOver = ConcurrentHashMap.newKeySet();

    /** Modules share it while they run, and the merge takes it alone. */
    private final ReadWriteLock turn = new ReentrantReadWriteLock(true);

    private boolean concluded;
    private boolean opened;

    /** Deletes the last merged files, so that nobody takes them for those of a build that fails. */
    public ReactorRun(MergedRun merged, Gate gate, Format format, Console console) {
        this.merged = merged;
        this.gate = gate;
        this.format = format;
        this.console = console;
        merged.discardResults();
    }

    /**
     * Shows and stores one module's run. No gate fails here: the verdict waits for {@link #finish}.
     *
     * @param module the id of one of the merged run's modules
     * @param events gives a sink the events of the module's whole run, with its identity
     */
    public void execute(String module, ModuleRun run, Consumer<EventSink> events) {
        turn.readLock().lock();
        try {
            executeInTurn(module, run, events);
        } finally {
            turn.readLock().unlock();
        }
    }

    private void executeInTurn(String module, ModuleRun run, Consumer<EventSink> events) {
        Rebase rebase = merged.rebaseOf(module);
        finished.remove(module);
        View view =
                switch (format) {
                    case HUMAN, GITHUB ->
                            HumanView.ofPart(
                                    console, run.sources(), merged.modules().size() > FEW_MODULES);
                    // An agent gets one answer, at the end.
                    case AGENT -> event -> {};
                    case JSONL -> event -> writeLine(rebase.apply(event));
                };
        List<RunIdentity> ranOn = new ArrayList<>();
        Consumer<EventSink> noted =
                sink ->
                        events.accept(
                                event -> {
                                    if (event instanceof RunStarted started) {
                                        ranOn.add(
                                                Objects.requireNonNull(
                                                        started.get(RunStarted.IDENTITY)));
                                    }
                                    sink.accept(event);
                                });
        run.execute(noted, gate.ofModule(module), view, console);
        finished.put(module, ranOn.get(0));
    }

    /** Says that a module that was due has no run, because it is skipped or has no classes. */
    public void passOver(String module) {
        passedOver.add(module);
    }

    /**
     * Merges, reports and judges.
     *
     * @return empty if every module was passed over, or the run was stopped
     * @throws SetupException naming the modules that were due, and neither finished nor were passed
     *     over
     */
    public Optional<GateOutcome> finish() {
        turn.writeLock().lock();
        try {
            return concluded ? Optional.empty() : finishWhole();
        } finally {
            turn.writeLock().unlock();
        }
    }

    /**
     * For a JVM that is ending: waits for the modules that are running, then merges what there is.
     */
    public void stop() {
        try {
            if (!turn.writeLock().tryLock(STOP_SECONDS, TimeUnit.SECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return;
        }
        try {
            if (!concluded) {
                merge(this::stopped);
            }
        } finally {
            turn.writeLock().unlock();
        }
    }

    private RunFinished stopped(RunFinished sum) {
        List<String> untested =
                Stream.concat(
                                Stream.ofNullable(sum.get(RunFinished.UNTESTED_MODULES))
                                        .flatMap(List::stream),
                                unfinished().stream())
                        .toList();
        return sum.with(RunFinished.STOPPED_BY, StopCause.SIGNAL)
                .with(RunFinished.UNJUDGED, sum.unjudged())
                .with(RunFinished.UNTESTED_MODULES, untested.isEmpty() ? null : untested)
                .with(RunFinished.PREVIOUS_SCORE, null);
    }

    private List<String> unfinished() {
        return merged.modules().stream()
                .map(ReactorModule::id)
                .filter(module -> !finished.containsKey(module) && !passedOver.contains(module))
                .toList();
    }

    private Optional<GateOutcome> finishWhole() {
        List<String> unfinished = unfinished();
        if (!unfinished.isEmpty()) {
            throw new SetupException(
                    "The mutation run is incomplete, so there is no verdict: %s did not finish.\nMend the failure above, then run again."
                            .formatted(String.join(", ", unfinished)));
        }
        return merge(UnaryOperator.identity());
    }

    private Optional<GateOutcome> merge(UnaryOperator<RunFinished> ending) {
        concluded = true;
        if (finished.isEmpty()) {
            return Optional.empty();
        }
        Merge merge = merged.checkout(console).modulesOnDisk(List.copyOf(finished.values()), true);
        return Optional.of(
                merged.publish(
                        merge,
                        UnaryOperator.identity(),
                        (run, tool) ->
                                gate.judge(
                                        run.endingWith(ending.apply(byTheClock(run.finished()))),
                                        tool),
                        closingView(),
                        console));
    }

    private View closingView() {
        return switch (format) {
            case HUMAN, JSONL -> new ClosingView(console, format == Format.JSONL);
            case AGENT -> format.view(console, merged.sources());
            case GITHUB -> new GitHubView(new ClosingView(console, false), console);
        };
    }

    /** Modules that ran side by side took less time than the sum of their times. */
    private RunFinished byTheClock(RunFinished summed) {
        long elapsed = (System.nanoTime() - start) / 1_000_000;
        return summed.with(
                        RunFinished.DURATION_MS,
                        Math.min(elapsed, summed.get(RunFinished.DURATION_MS)))
                .with(
                        RunFinished.COVERAGE_MS,
                        Math.min(elapsed, summed.get(RunFinished.COVERAGE_MS)));
    }

    /** A module's event on standard output, where the first module opens the stream for all. */
    private synchronized void writeLine(Event<?> event) {
        if (!(event instanceof RunStarted started)) {
            new JsonLinesView(console).accept(event);
        } else if (!opened) {
            opened = true;
            new JsonLinesView(console)
                    .accept(MergedStart.early(merged.project(), merged.partial(), started));
        }
    }
}
