package dev.mutastic.server.watch;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Decides what a change during a run leads to. Tests write files too, and a run that their writes
 * cancelled or started again each time would never end.
 */
final class Restarts {
    private static final int RUNS_WITHOUT_PAUSE = 2;
    private static final int MOST_DOUBLINGS = 12;

    private final Predicate<Path> isCode;

    /** Those that were as before once the run's tests had ended. */
    private final Set<Path> putBack = new HashSet<>();

    private boolean cancelledForData;

    /** How many runs in a row have seen data change, and no code. */
    private int restless;

    Restarts(Predicate<Path> isCode) {
        this.isCode = isCode;
    }

    /** Code always outdates a run. Other files do so once, until a run has finished. */
    boolean cancelFor(Set<Path> changed) {
        List<Path> edited = changed.stream().filter(file -> !putBack.contains(file)).toList();
        if (edited.stream().anyMatch(isCode)) {
            return true;
        }
        boolean first = !edited.isEmpty() && !cancelledForData;
        cancelledForData |= first;
        return first;
    }

    /**
     * @param causes what the run was cancelled for
     * @param changed what differs now that it has ended
     */
    void cancelled(Set<Path> causes, Set<Path> changed) {
        causes.stream().filter(file -> !changed.contains(file)).forEach(putBack::add);
    }

    /** How long the files that changed during a finished run must wait for the next. */
    Duration finished(Set<Path> changed) {
        cancelledForData = false;
        boolean byTests =
                !changed.isEmpty()
                        && changed.stream().allMatch(isCode.negate().or(putBack::contains));
        restless = byTests ? restless + 1 : 0;
        return restless <= RUNS_WITHOUT_PAUSE
                ? Duration.ZERO
                : Duration.ofSeconds(1L << Math.min(restless, MOST_DOUBLINGS));
    }

    /** No test ran when these changed. */
    void edited(List<Path> changed) {
        changed.forEach(putBack::remove);
        restless = 0;
    }
}
