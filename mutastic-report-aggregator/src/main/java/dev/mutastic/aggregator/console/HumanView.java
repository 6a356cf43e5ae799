package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.Event;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunEstimated;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.model.SafeText;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** For people: progress while the run lasts, then what the tests missed, and the score. */
public final class HumanView implements View {
    private static final long BAR_EVERY_MS = 100;
    private static final long LINE_EVERY_MS = 15_000;

    /** A run that is over by then shows its misses only once, at its end. */
    private static final long FIRST_MISSES_MS = 3_000;

    private static final long MISSES_EVERY_MS = 500;

    /** With this much left, a run says what makes it slow. */
    private static final long SLOW_MS = 60_000;

    /** How much is said at the end. */
    private enum Extent {
        WHOLE,
        PART,
        BRIEF_PART,
        NO_FINDINGS
    }

    private final Console console;
    private final Sources sources;
    private final MutantNotes notes;
    private final Extent extent;
    private final long start = System.nanoTime();
    private final ScheduledExecutorService ticker =
            Executors.newSingleThreadScheduledExecutor(
                    task -> {
                        Thread thread = new Thread(task, "mutastic-progress");
                        thread.setDaemon(true);
                        return thread;
                    });
    private Progress progress = new Progress(0);
    private String project = "";
    private final List<String> newMisses = new ArrayList<>();
    private Predicate<MutantResult> accepted = mutant -> false;
    private boolean saidSlow;

    public HumanView(Console console, Sources sources) {
        this(console, sources, Extent.WHOLE);
    }

    private HumanView(Console console, Sources sources, Extent extent) {
        this.extent = extent;
        this.console = console;
        this.sources = sources;
        this.notes = new MutantNotes(console, sources);
    }

    /**
     * For a module of a reactor, which leaves the score and the verdict to the end of the build.
     *
     * @param brief whether to show only the first few findings
     */
    public static HumanView ofPart(Console console, Sources sources, boolean brief) {
        return new HumanView(console, sources, brief ? Extent.BRIEF_PART : Extent.PART);
    }

    /** For a run whose misses are shown by the goal that needed it. */
    public static HumanView withoutFindings(Console console, Sources sources) {
        return new HumanView(console, sources, Extent.NO_FINDINGS);
    }

    @Override
    public synchronized void accept(Event<?> event) {
        if (event instanceof RunStarted started) {
            begin(started);
        } else if (event instanceof MutantResult mutant) {
            Status before = notes.add(mutant);
            if (before == null) {
                progress.add(mutant.status(), now());
            } else {
                progress.revise(before, mutant.status());
            }
            if (extent != Extent.NO_FINDINGS
                    && mutant.status() == Status.SURVIVED
                    && before != Status.SURVIVED
                    && mutant.get(MutantResult.CACHED) == null
                    && !accepted.test(mutant)) {
                newMisses.add(
                        "Mutastic: missed %s  %s  %s"
                                .formatted(
                                        console.placeOf(mutant.location(), sources),
                                        SafeText.of(mutant.mutation().description()),
                                        mutant.id()));
            }
        }
    }

    @Override
    public void foresee(MutantResult miss) {
        accept(miss);
    }

    @Override
    public synchronized void passOver(Predicate<MutantResult> inBaseline) {
        accepted = inBaseline;
    }

    @Override
    public synchronized void expect(RunEstimated left) {
        progress.expect(left.get(RunEstimated.ESTIMATED_MS), now());
        if (!saidSlow && !ticker.isShutdown() && left.get(RunEstimated.ESTIMATED_MS) >= SLOW_MS) {
            saidSlow = true;
            console.say(
                    List.of(
                            "Mutastic: "
                                    + project
                                    + ": "
                                    + new EstimateView(console).whySlow(left)));
        }
    }

    synchronized void showMisses() {
        if (!ticker.isShutdown() && !newMisses.isEmpty()) {
            console.print(newMisses);
            newMisses.clear();
        }
    }

    @Override
    public void finished(RecordedRun run, List<String> gateNotes) throws IOException {
        close();
        if (run.finished().tally().total() == 0 && !run.finished().isCutShort()) {
            List<String> lines = new ArrayList<>(notes.staleIgnores(run.finished()).lines(console));
            lines.addAll(new Totals(console).ofNothing(run, gateNotes));
            console.print(lines);
            return;
        }
        List<String> lines = new ArrayList<>();
        if (extent != Extent.NO_FINDINGS) {
            lines.addAll(
                    new ConsoleFindings(console, sources, extent == Extent.BRIEF_PART).of(run));
        }
        lines.addAll(RunNotes.of(run, notes, console, sources));
        Totals totals = new Totals(console);
        if (extent == Extent.WHOLE) {
            lines.addAll(totals.of(run, gateNotes));
            lines.addAll(NextStep.lines(run, console.tool()));
        } else {
            lines.addAll(totals.ofPart(run));
        }
        console.print(lines);
    }

    @Override
    public synchronized void close() {
        ticker.shutdownNow();
        console.clearStatus();
    }

    private void begin(RunStarted started) {
        project = SafeText.of(started.get(RunStarted.PROJECT));
        Integer total = started.get(RunStarted.MUTANTS);
        if (total == null || total == 0) {
            return;
        }
        progress = new Progress(total);
        console.print(
                List.of(
                        console.paint(
                                Style.STRONG,
                                "Mutastic: "
                                        + ConsoleWords.count(total, "mutant")
                                        + " in "
                                        + project)));
        long period = console.terminal() ? BAR_EVERY_MS : LINE_EVERY_MS;
        ticker.scheduleWithFixedDelay(this::tick, period, period, TimeUnit.MILLISECONDS);
        ticker.scheduleWithFixedDelay(
                this::showMisses, FIRST_MISSES_MS, MISSES_EVERY_MS, TimeUnit.MILLISECONDS);
    }

    private synchronized void tick() {
        if (ticker.isShutdown()) {
            return;
        }
        if (console.terminal()) {
            console.status(progress.bar(now()));
        } else {
            console.print(List.of("Mutastic: " + project + ": " + progress.plain(now())));
        }
    }

    private long now() {
        return (System.nanoTime() - start) / 1_000_000;
    }
}
