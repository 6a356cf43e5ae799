package dev.mutastic.core.mutants.operator;

import dev.mutastic.events.model.Nearest;
import dev.mutastic.events.model.SetupException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The operators there are, and the sets that users pick them by. */
public final class Operators {
    /** The operator whose misses tell the pseudo-tested methods. */
    public static final String EMPTY_METHOD = "mutastic/empty-method";

    private static final List<Operator> ALL =
            LibraryOperator.after(
                    new BoundaryOperator(),
                    new NegateConditionOperator(),
                    new ArithmeticOperator(),
                    new IncrementOperator(),
                    new RemoveNegationOperator(),
                    new ReturnValueOperator(),
                    new RemoveVoidCallOperator(),
                    new ForceConditionOperator(),
                    new ExclusiveOrOperator(),
                    new ShiftSignOperator(),
                    new RemainderOperator(),
                    new RemoveOperandOperator(),
                    new RemoveMaskOperator(),
                    new RemoveIncrementOperator(),
                    new NumberOperator(),
                    new BooleanOperator(),
                    new StringOperator(),
                    new ReturnNullOperator(),
                    new ReturnOneOperator(),
                    new ReturnEmptyArrayOperator(),
                    new RemoveCaseOperator(),
                    new RemoveUnusedCallOperator(),
                    new RemoveFieldWriteOperator(),
                    new RemoveArrayWriteOperator(),
                    new RemoveThrowOperator(),
                    new EmptyMethodOperator(),
                    AnnotationOperator.VALIDATION,
                    AnnotationOperator.TRANSACTION,
                    AnnotationOperator.SECURITY);

    private static final String PIT =
            "boundary negate-condition arithmetic increment remove-negation return-value remove-void-call";

    /** What finds gaps that the {@code pit} set does not, and is seldom equivalent. */
    private static final String DEFAULT =
            PIT
                    + " boolean remove-throw stream/remove-stage stream/swap-match stream/swap-extreme"
                    + " optional/remove-step optional/remove-fallback collection/remove-update"
                    + " collection/remove-wrapper string/remove-edit string/match-case string/swap-side"
                    + " math/swap-min-max decimal/swap-operation decimal/remove-adjustment"
                    + " time/swap-direction time/swap-before-after comparator/remove-criterion";

    private static final String EXTREME = "empty-method";

    private static final SortedMap<String, List<Operator>> SETS =
            new TreeMap<>(
                    Map.of(
                            "default",
                            set(DEFAULT),
                            "pit",
                            set(PIT),
                            "extreme",
                            set(EXTREME),
                            "all",
                            ALL));

    private Operators() {}

    /**
     * The operators that the specs name, always in one order.
     *
     * @param specs sets and ids. One with a {@code -} in front is taken out, wherever it stands in
     *     the list; if nothing is put in, {@code default} is.
     */
    public static List<Operator> select(List<String> specs) {
        Set<Operator> added = new HashSet<>();
        Set<Operator> removed = new HashSet<>();
        for (String written : specs) {
            String spec = written.strip();
            if (spec.startsWith("-")) {
                removed.addAll(named(spec.substring(1)));
            } else if (!spec.isEmpty()) {
                added.addAll(named(spec));
            }
        }
        if (added.isEmpty()) {
            added.addAll(named("default"));
        }
        added.removeAll(removed);
        if (added.isEmpty()) {
            throw new SetupException(
                    """
                    The operators "%s" leave no operator to run.
                    Take out fewer in mutastic.operators, or set mutastic.skip to run nothing."""
                            .formatted(String.join(",", specs)));
        }
        return ALL.stream().filter(added::contains).toList();
    }

    public static boolean isBuiltIn(String id) {
        return ALL.stream().anyMatch(operator -> operator.id().equals(id));
    }

    /** The ids are parted by spaces, and may leave off {@code mutastic/}. */
    private static List<Operator> set(String ids) {
        return Stream.of(ids.split(" "))
                .map(id -> id.contains("/") ? id : "mutastic/" + id)
                .map(
                        id ->
                                ALL.stream()
                                        .filter(operator -> operator.id().equals(id))
                                        .findFirst()
                                        .orElseThrow(
                                                () ->
                                                        new IllegalStateException(
                                                                "No operator " + id)))
                .toList();
    }

    private static List<Operator> named(String name) {
        List<Operator> found = SETS.get(name);
        if (found == null) {
            found = ALL.stream().filter(operator -> operator.id().equals(name)).toList();
        }
        if (found.isEmpty()) {
            throw unknown(name);
        }
        return found;
    }

    private static SetupException unknown(String name) {
        List<String> ids = ALL.stream().map(Operator::id).toList();
        // Ids are compared without their prefix, which people leave off and which makes all alike.
        Map<String, String> byLastPart = new LinkedHashMap<>();
        Stream.concat(SETS.keySet().stream(), ids.stream())
                .forEach(known -> byLastPart.putIfAbsent(lastPart(known), known));
        String hint =
                Nearest.of(lastPart(name), byLastPart.keySet())
                        .map(nearest -> " Did you mean \"" + byLastPart.get(nearest) + "\"?")
                        .orElse("");
        return new SetupException(
                """
                Unknown operator "%s" in mutastic.operators.%s
                Use a set (%s) or an id: %s."""
                        .formatted(
                                name,
                                hint,
                                String.join(", ", SETS.keySet()),
                                String.join(", ", ids)));
    }

    private static String lastPart(String id) {
        return id.substring(id.lastIndexOf('/') + 1);
    }
}
