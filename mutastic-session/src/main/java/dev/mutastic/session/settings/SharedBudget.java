package dev.mutastic.session.settings;

import dev.mutastic.core.project.TimeBudget;
import dev.mutastic.session.project.ProjectModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The build's one deadline, and each module's share of the time before it. */
public record SharedBudget(GoalContext context) {
    /**
     * For ending JVMs and writing reports; and for each later module, to compile and count its
     * mutants.
     */
    private static final Duration RESERVE = Duration.ofMillis(2_500);

    /** A long run has large reports, so one part in this many of a budget is kept back too. */
    private static final int RESERVE_SHARE = 50;

    /** The module needs no more of the time. */
    public void passOver(ProjectModule module) {
        context.project().shared().set("budget taken").add(module.id());
    }

    /** For a module that runs now. Time that it does not use goes to the later ones. */
    public Optional<TimeBudget> take(ProjectModule module) {
        passOver(module);
        return module.settings()
                .time("budget")
                .or(
                        () ->
                                context.project().isMerged()
                                        ? context.deciding("budget", "none").time("budget")
                                        : Optional.empty())
                .map(budget -> shareOf(budget, module));
    }

    private TimeBudget shareOf(Duration budget, ProjectModule module) {
        Set<String> taken = context.project().shared().set("budget taken");
        List<Long> later =
                context.withCode().stream()
                        .filter(other -> !taken.contains(other.id()) && !other.settings().skipped())
                        .map(this::sizeOf)
                        .toList();
        Duration reserve =
                Collections.min(
                        List.of(
                                budget.dividedBy(2),
                                RESERVE.multipliedBy(1L + later.size())
                                        .plus(budget.dividedBy(RESERVE_SHARE))));
        long end =
                System.nanoTime()
                        + Duration.between(
                                        Instant.now(),
                                        context.project().started().plus(budget).minus(reserve))
                                .toNanos();
        return new TimeBudget(
                () -> end - System.nanoTime(), later.isEmpty() ? 1 : share(sizeOf(module), later));
    }

    /** Half goes by size and half by number, since a small module also has to run its tests. */
    static double share(long size, List<Long> later) {
        long all = size + later.stream().mapToLong(each -> each).sum();
        double even = 1.0 / (1 + later.size());
        return all == 0 ? even : (even + (double) size / all) / 2;
    }

    /** The bytes of its sources, which are known before it is compiled. */
    private long sizeOf(ProjectModule module) {
        return context.project()
                .shared()
                .value(
                        "size of " + module.id(),
                        () ->
                                module.sourceFolders().stream()
                                        .mapToLong(SharedBudget::bytesIn)
                                        .sum());
    }

    private static long bytesIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .mapToLong(file -> file.toFile().length())
                    .sum();
        } catch (IOException | UncheckedIOException missing) {
            return 0;
        }
    }
}
