package dev.mutastic.session.job;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.MergedRun;
import dev.mutastic.aggregator.merge.Rebase;
import dev.mutastic.aggregator.queue.Item;
import dev.mutastic.aggregator.queue.Misses;
import dev.mutastic.events.EventReader;
import dev.mutastic.events.MutantResult;
import dev.mutastic.session.settings.GoalContext;
import dev.mutastic.session.settings.SharedBudget;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The build's missed mutants for today's code and settings, with their files relative to the root.
 * From fresh results it reads each module's stream once, and writes nothing.
 */
public final class CurrentMisses {
    /** A mutant as its own module's stream has it. */
    private record Origin(ModuleJob job, MutantResult mutant) {}

    private final List<ModuleJob> jobs;
    private final MergedRun merged;
    private final Map<MutantResult, Origin> origins = new IdentityHashMap<>();
    private int uncovered;

    private CurrentMisses(List<ModuleJob> jobs, MergedRun merged) {
        this.jobs = jobs;
        this.merged = merged;
    }

    /** Runs the modules whose results are missing, damaged or stale. No gate fails. */
    public static CurrentMisses of(
            GoalContext context, List<ModuleJob> jobs, MergedRun merged, Format format) {
        CurrentMisses current = new CurrentMisses(jobs, merged);
        boolean ran = false;
        for (ModuleJob job : jobs) {
            Optional<Misses> stored = stored(job);
            stored.ifPresent(fresh -> new SharedBudget(context).passOver(job.module()));
            ran |= stored.isEmpty();
            current.add(job, stored.orElseGet(() -> run(job, format)));
        }
        if (ran) {
            CurrentResults.mergeQuietly(context, jobs);
        }
        return current;
    }

    public List<MutantResult> missed() {
        return List.copyOf(origins.keySet());
    }

    public int uncovered() {
        return uncovered;
    }

    /** The items with the cause and the test that {@code explain} gives each of their mutants. */
    public List<Item> withTests(List<Item> items) {
        Map<MutantResult, MutantResult> searched = new IdentityHashMap<>();
        for (ModuleJob job : jobs) {
            List<MutantResult> wanted = new ArrayList<>();
            items.forEach(item -> wanted.addAll(item.mutants()));
            wanted.removeIf(mutant -> !originOf(mutant).job().identity().equals(job.identity()));
            if (wanted.isEmpty()) {
                continue;
            }
            List<MutantResult> found =
                    job.advised(wanted.stream().map(mutant -> originOf(mutant).mutant()).toList());
            Rebase rebase = merged.rebaseOf(job.identity().module());
            for (int i = 0; i < wanted.size(); i++) {
                searched.put(wanted.get(i), rebase.mutant(found.get(i)));
            }
        }
        return items.stream()
                .map(item -> item.withTests(mutant -> searched.getOrDefault(mutant, mutant)))
                .toList();
    }

    private Origin originOf(MutantResult mutant) {
        return Objects.requireNonNull(origins.get(mutant));
    }

    private void add(ModuleJob job, Misses misses) {
        Rebase rebase = merged.rebaseOf(job.identity().module());
        misses.missed()
                .forEach(mutant -> origins.put(rebase.mutant(mutant), new Origin(job, mutant)));
        uncovered += misses.uncovered();
    }

    private static Optional<Misses> stored(ModuleJob job) {
        if (!job.ranOnTheSame()) {
            return Optional.empty();
        }
        Misses misses = new Misses();
        try {
            EventReader.read(ResultFolders.events(job.files().buildDirectory()), misses);
        } catch (EventReader.Unreadable damaged) {
            return Optional.empty();
        }
        return Optional.of(misses).filter(Misses::whole);
    }

    private static Misses run(ModuleJob job, Format format) {
        CurrentResults.announceRun(job);
        UntilReported.run(
                () ->
                        job.files()
                                .refresh(job::run, job.ownGate(), format, job.context().console()));
        Misses misses = new Misses();
        EventReader.read(ResultFolders.events(job.files().buildDirectory()), misses);
        misses.partialNote()
                .ifPresent(
                        note ->
                                job.context()
                                        .notices()
                                        .warn(
                                                note
                                                        + " The queue may lack misses of "
                                                        + job.module().name()
                                                        + "."));
        return misses;
    }
}
