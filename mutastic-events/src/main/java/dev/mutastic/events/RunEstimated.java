package dev.mutastic.events;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.mutastic.events.Key.Required;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The answer of the goal {@code estimate}. During a run it tells the console what is left, and is
 * not stored.
 */
public final class RunEstimated extends Event<RunEstimated> {
    static final String REASON = "run-estimated";

    private static final int COSTS_KEPT = 5;
    private static final Keys<RunEstimated> KEYS = new Keys<>();

    public static final Required<RunEstimated, Integer> MUTANTS =
            KEYS.required("mutants", Integer.class);

    /** Those that are not skipped, that a test reaches, and whose verdict is not in the cache. */
    public static final Required<RunEstimated, Integer> TO_TRY =
            KEYS.required("toTry", Integer.class);

    public static final Required<RunEstimated, Integer> REUSED =
            KEYS.required("reused", Integer.class);
    public static final Required<RunEstimated, Long> ESTIMATED_MS =
            KEYS.required("estimatedMs", Long.class);
    public static final Required<RunEstimated, List<Expense>> CLASSES =
            KEYS.required("costliestClasses", new TypeReference<>() {});
    public static final Required<RunEstimated, List<Expense>> TESTS =
            KEYS.required("costliestTests", new TypeReference<>() {});

    /**
     * The time that goes on a class or a test class.
     *
     * @param mutants those in the class, or those that the test class is tried on
     * @param why follows the word "which"
     * @param setting leaves it out of the run
     */
    public record Expense(String name, int mutants, long ms, String why, String setting) {}

    private RunEstimated(String reason, @Nullable Object[] values) {
        super(KEYS, reason, values);
    }

    static RunEstimated blank() {
        return new RunEstimated(REASON, KEYS.noValues());
    }

    /** Keeps the costliest of each list, with no mutant counted yet. */
    public static RunEstimated of(long ms, Stream<Expense> classes, Stream<Expense> tests) {
        return blank().with(MUTANTS, 0)
                .with(TO_TRY, 0)
                .with(REUSED, 0)
                .with(ESTIMATED_MS, ms)
                .with(CLASSES, costliest(classes))
                .with(TESTS, costliest(tests));
    }

    /** For time that no mutant causes. */
    public static RunEstimated of(long ms) {
        return of(ms, Stream.empty(), Stream.empty());
    }

    /** This work, and then the other. */
    public RunEstimated plus(RunEstimated other) {
        return of(
                        get(ESTIMATED_MS) + other.get(ESTIMATED_MS),
                        Stream.concat(get(CLASSES).stream(), other.get(CLASSES).stream()),
                        Stream.concat(get(TESTS).stream(), other.get(TESTS).stream()))
                .with(MUTANTS, get(MUTANTS) + other.get(MUTANTS))
                .with(TO_TRY, get(TO_TRY) + other.get(TO_TRY))
                .with(REUSED, get(REUSED) + other.get(REUSED));
    }

    @Override
    RunEstimated create(String reason, @Nullable Object[] values) {
        return new RunEstimated(reason, values);
    }

    private static List<Expense> costliest(Stream<Expense> all) {
        return all.sorted(
                        Comparator.comparingLong(Expense::ms)
                                .reversed()
                                .thenComparing(Expense::name))
                .limit(COSTS_KEPT)
                .toList();
    }
}
