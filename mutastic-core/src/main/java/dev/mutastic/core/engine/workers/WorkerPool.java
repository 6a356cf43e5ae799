package dev.mutastic.core.engine.workers;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.project.Tuning;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives a run its first worker, and may keep one started for the next run of each module. A worker
 * that has run tests is never kept, since the coverage pass has to see what a new JVM does. A kept
 * one has loaded nothing of the project yet, so it also serves after an edit. It does load the
 * classes of the JDK and the test frameworks that those before it needed.
 */
public final class WorkerPool implements AutoCloseable {
    /** A run's workers, of which the first has been started and not yet used. */
    public record Booted(Workers workers, Worker first) {}

    private record Spare(
            Booted booted, ModuleLayout layout, List<TestSetup> setups, List<String> files) {
        boolean fits(ModuleLayout wanted, List<TestSetup> wantedSetups) {
            return layout.equals(wanted)
                    && withoutTests(setups).equals(withoutTests(wantedSetups))
                    && booted.first().isAlive()
                    && BootFiles.of(setups.get(0)).filter(files::equals).isPresent();
        }

        private static List<TestSetup> withoutTests(List<TestSetup> setups) {
            return setups.stream()
                    .map(setup -> setup.withTestClasses(List.of()))
                    .distinct()
                    .toList();
        }
    }

    private final boolean keeps;
    private final Supplier<Runnable> yieldCores;

    /** The one that has waited longest comes first. */
    private final Map<String, Spare> spares = new LinkedHashMap<>();

    /** The modules that have needed a worker, and have not been given the next. */
    private final Set<String> busy = new HashSet<>();

    /** By module: what its first workers have loaded, and what the latest is loading. */
    private final Map<String, Set<String>> loaded = new HashMap<>();

    private final Map<String, Set<String>> loading = new HashMap<>();

    /**
     * @param yieldCores is called when workers take every core; what it gives, when they end
     */
    public WorkerPool(boolean keeps, Supplier<Runnable> yieldCores) {
        this.keeps = keeps;
        this.yieldCores = yieldCores;
    }

    /** One that keeps nothing, and so need not be closed. */
    public static WorkerPool none() {
        return new WorkerPool(false, () -> () -> {});
    }

    /** Whether its session stays up from goal to goal. */
    public boolean keeps() {
        return keeps;
    }

    /** The kept worker if a new one would be just like it, or else a new one. */
    public synchronized Booted take(ModuleLayout layout, List<TestSetup> setups) {
        Spare spare = spares.remove(layout.id());
        busy.add(layout.id());
        Booted booted;
        if (spare != null && spare.fits(layout, setups)) {
            booted = spare.booted();
            booted.workers().begin(booted.first(), setups.get(0));
        } else {
            end(spare);
            // Other libraries may have come, or classes of the project in a framework's package.
            loaded.remove(layout.id());
            booted = boot(layout, setups, List.of());
        }
        loading.put(layout.id(), booted.first().preloadable());
        return booted;
    }

    /** Has a worker wait for the module's next run, if this pool keeps any. */
    public synchronized void keepOne(ModuleLayout layout, List<TestSetup> setups) {
        Spare spare = spares.get(layout.id());
        if (!keeps || (spare != null && spare.fits(layout, setups))) {
            return;
        }
        end(spares.remove(layout.id()));
        Set<String> preload = loaded.computeIfAbsent(layout.id(), unused -> new HashSet<>());
        preload.addAll(Objects.requireNonNullElse(loading.remove(layout.id()), Set.of()));
        if (spare != null) {
            preload.clear();
        }
        boolean needed = busy.remove(layout.id());
        if (spares.size() == Tuning.MOST_KEPT_WORKERS) {
            if (!needed) {
                return;
            }
            end(spares.remove(spares.keySet().iterator().next()));
        }
        // Read before the JVM starts, so that a change in between cannot go unseen.
        BootFiles.of(setups.get(0))
                .ifPresent(
                        files ->
                                spares.put(
                                        layout.id(),
                                        new Spare(
                                                boot(layout, setups, inOrder(preload)),
                                                layout,
                                                setups,
                                                files)));
    }

    /** Tells the host if so many workers take every core. Gives what to call when they end. */
    public Runnable occupy(int workers) {
        return workers >= Runtime.getRuntime().availableProcessors() ? yieldCores.get() : () -> {};
    }

    @Override
    public synchronized void close() {
        spares.values().forEach(WorkerPool::end);
        spares.clear();
    }

    /** The frameworks first, which gain most, in case the next edit comes early. */
    private static List<String> inOrder(Set<String> classes) {
        return classes.stream().sorted(Comparator.reverseOrder()).toList();
    }

    private Booted boot(ModuleLayout layout, List<TestSetup> setups, List<String> preload) {
        Workers workers = new Workers(layout, setups);
        try {
            TestSetup first = setups.get(0);
            return new Booted(
                    workers, keeps ? workers.startKept(first, preload) : workers.start(first, 1));
        } catch (RuntimeException e) {
            workers.close();
            throw e;
        }
    }

    private static void end(@Nullable Spare spare) {
        if (spare != null) {
            spare.booted().workers().close();
        }
    }
}
