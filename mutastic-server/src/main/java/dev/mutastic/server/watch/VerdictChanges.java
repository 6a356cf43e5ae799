package dev.mutastic.server.watch;

import dev.mutastic.events.Event;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Puts into words how each finished run differs from the one before. */
final class VerdictChanges {
    private static final int FILES_NAMED = 3;
    private static final int CHANGES_SHOWN = 15;
    private static final int OPEN_SHOWN = 5;
    private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(10);

    private static final Comparator<MutantResult> BY_PLACE =
            Comparator.<MutantResult, String>comparing(mutant -> mutant.location().file())
                    .thenComparingInt(mutant -> mutant.location().line())
                    .thenComparingInt(mutant -> mutant.location().column())
                    .thenComparing(MutantResult::id);

    /** Null before the first finished run. */
    private @Nullable Map<MutantKey, Status> before;

    private Map<MutantKey, MutantResult> results = new HashMap<>();
    private @Nullable RunFinished finished;
    private long lastWordNanos;

    static List<String> heading(List<String> edited) {
        if (edited.isEmpty()) {
            return List.of("Mutastic: judging the mutants");
        }
        int more = edited.size() - FILES_NAMED;
        return List.of(
                "",
                "Changed: "
                        + String.join(", ", edited.stream().limit(FILES_NAMED).toList())
                        + (more > 0 ? " and " + more + " more" : ""));
    }

    /** Gives what takes the events of a new run. A long one says now and then how far it is. */
    synchronized EventSink begin(Consumer<List<String>> progress) {
        results = new HashMap<>();
        finished = null;
        lastWordNanos = System.nanoTime();
        return event -> accept(event, progress);
    }

    /**
     * @param edited the open mutants in these files are shown first
     */
    synchronized List<String> finish(List<String> edited) {
        if (finished == null) {
            return List.of("There is nothing to judge.");
        }
        Map<MutantKey, Status> last = before == null ? Map.of() : before;
        Predicate<MutantResult> wasOpen =
                mutant -> last.getOrDefault(mutant.key(), Status.IGNORED).uncaught();
        Predicate<MutantResult> open = mutant -> mutant.status().uncaught();
        List<String> lines = new ArrayList<>();
        if (before == null) {
            lines.addAll(section("Open", open, BY_PLACE, OPEN_SHOWN));
        } else {
            Predicate<MutantResult> caught = mutant -> mutant.status().caught();
            List<String> nowCaught =
                    section("Newly caught", wasOpen.and(caught), BY_PLACE, CHANGES_SHOWN);
            List<String> nowMissed =
                    section("Newly missed", wasOpen.negate().and(open), BY_PLACE, CHANGES_SHOWN);
            lines.addAll(nowCaught);
            lines.addAll(nowMissed);
            if (lines.isEmpty()) {
                lines.add("Nothing is newly caught or newly missed.");
            }
            Comparator<MutantResult> editedFirst =
                    Comparator.comparing(mutant -> !edited.contains(mutant.location().file()));
            lines.addAll(
                    section(
                            "Still open",
                            wasOpen.and(open),
                            editedFirst.thenComparing(BY_PLACE),
                            OPEN_SHOWN));
        }
        lines.add(finished.tally().sentence());
        finished.partialNote().ifPresent(lines::add);
        if (before == null && !finished.get(RunFinished.REPORTS).isEmpty()) {
            lines.add("Kept current: " + String.join(", ", finished.get(RunFinished.REPORTS)));
        }
        // A budget leaves mutants unjudged, which keep their last verdicts.
        Map<MutantKey, Status> now = new HashMap<>(finished.isCutShort() ? last : Map.of());
        results.forEach((key, mutant) -> now.put(key, mutant.status()));
        before = now;
        results = new HashMap<>();
        return lines;
    }

    private synchronized void accept(Event<?> event, Consumer<List<String>> progress) {
        if (event instanceof RunFinished last) {
            finished = last;
        } else if (event instanceof MutantResult mutant) {
            results.put(mutant.key(), mutant);
            if (System.nanoTime() - lastWordNanos > PROGRESS_NANOS) {
                lastWordNanos = System.nanoTime();
                progress.accept(List.of("Judged so far: " + results.size()));
            }
        }
    }

    private List<String> section(
            String title, Predicate<MutantResult> among, Comparator<MutantResult> order, int most) {
        List<MutantResult> mutants = results.values().stream().filter(among).sorted(order).toList();
        if (mutants.isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(List.of(title + ": " + mutants.size()));
        mutants.stream().limit(most).map(VerdictChanges::line).forEachOrdered(lines::add);
        if (mutants.size() > most) {
            lines.add("  ... and " + (mutants.size() - most) + " more");
        }
        return lines;
    }

    private static String line(MutantResult mutant) {
        String caughtBy = mutant.get(MutantResult.CAUGHT_BY);
        String note =
                switch (mutant.status()) {
                    case NO_COVERAGE -> "  (not covered)";
                    case TIMEOUT -> "  (timed out)";
                    default -> caughtBy == null ? "" : "  by " + caughtBy;
                };
        return "  %s:%s  %s  %s%s"
                .formatted(
                        mutant.location().file(),
                        mutant.location().line(),
                        mutant.mutation().description(),
                        mutant.id(),
                        note);
    }
}
