package dev.mutastic.core.advice.trace;

import dev.mutastic.core.advice.oracle.Strictness;
import dev.mutastic.worker.protocol.TestTrace;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the fields that two runs of a test left with different values. */
final class FinalState {
    private record Owner(String type, int ordinal) {
        static Owner of(TestTrace.Cell cell) {
            return new Owner(cell.type, cell.ordinal);
        }
    }

    private final Sites sites;
    private final TestTrace today;
    private final TestTrace mutated;
    private final Map<Owner, Map<Integer, TestTrace.Cell>> usual;
    private final Map<Owner, Map<Integer, TestTrace.Cell>> other;

    FinalState(Sites sites, TestTrace today, TestTrace mutated) {
        this.sites = sites;
        this.today = today;
        this.mutated = mutated;
        usual = byOwner(today);
        other = byOwner(mutated);
    }

    /** {@code shared} is the number of events that the runs have in common at their start. */
    List<Trace.Field> differences(int shared) {
        Map<String, Long> usualCounts = counts(usual);
        Map<String, Long> otherCounts = counts(other);
        List<Trace.Field> found = new ArrayList<>();
        usual.forEach(
                (owner, cells) -> {
                    Map<Integer, TestTrace.Cell> twins = other.getOrDefault(owner, Map.of());
                    // Once one run has made more objects of a class, their order says nothing of
                    // who is who.
                    boolean same =
                            owner.type().isEmpty()
                                    || Objects.equals(
                                            usualCounts.get(owner.type()),
                                            otherCounts.get(owner.type()))
                                    || cells.values().stream().anyMatch(cell -> cell.born < shared);
                    if (same) {
                        Stream.concat(cells.keySet().stream(), twins.keySet().stream())
                                .distinct()
                                .forEach(
                                        field ->
                                                difference(field, cells, twins)
                                                        .ifPresent(found::add));
                    }
                });
        return found;
    }

    private Optional<Trace.Field> difference(
            int number, Map<Integer, TestTrace.Cell> cells, Map<Integer, TestTrace.Cell> twins) {
        TestTrace.Cell was = cells.get(number);
        TestTrace.Cell now = twins.get(number);
        TestTrace.Cell written = was != null && was.writtenAt >= 0 ? was : now;
        if (written == null
                || written.writtenAt < 0
                || (was != null && now != null && was.value == now.value)) {
            return Optional.empty();
        }
        Sites.Field field = sites.field(number);
        String before = was == null ? untouched(field) : today.texts.get(was.value);
        String after = now == null ? untouched(field) : mutated.texts.get(now.value);
        if ((was == null || now == null) && Objects.equals(before, after)) {
            return Optional.empty();
        }
        TestTrace.Kind kind = written.updated ? TestTrace.Kind.UPDATE : TestTrace.Kind.WRITE;
        TestTrace.Cell judged = was == null ? written : was;
        return Optional.of(
                new Trace.Field(
                        TraceChange.between(
                                kind,
                                sites.site(written.writtenAt).place(),
                                field.inWords(),
                                before,
                                after),
                        field.simpleOwner(),
                        field.name(),
                        field.isStatic(),
                        judged.held,
                        judged.readAfterwards,
                        Strictness.values()[judged.check],
                        assertedBeside(field, cells)));
    }

    private List<String> assertedBeside(Sites.Field field, Map<Integer, TestTrace.Cell> cells) {
        return cells.values().stream()
                .filter(cell -> cell.asserted)
                .map(cell -> sites.field(cell.field))
                .filter(
                        sibling ->
                                !sibling.equals(field)
                                        && (!field.isStatic()
                                                || sibling.owner().equals(field.owner())))
                .map(Sites.Field::name)
                // Kotlin reads this to get at an object.
                .filter(name -> !name.equals("INSTANCE") && !name.equals("Companion"))
                .toList();
    }

    /** What a field holds that a run never used; of a static one there is no telling. */
    private static @Nullable String untouched(Sites.Field field) {
        if (field.isStatic()) {
            return null;
        }
        return switch (field.descriptor()) {
            case "Z" -> "false";
            case "B", "S", "I", "J" -> "0";
            case "F", "D" -> "0.0";
            case "C" -> "'" + '\\' + "u0000'";
            default -> "null";
        };
    }

    private static Map<Owner, Map<Integer, TestTrace.Cell>> byOwner(TestTrace trace) {
        Map<Owner, Map<Integer, TestTrace.Cell>> owners = new LinkedHashMap<>();
        owners.put(new Owner("", 0), new LinkedHashMap<>());
        for (TestTrace.Cell cell : trace.cells) {
            owners.computeIfAbsent(Owner.of(cell), unused -> new LinkedHashMap<>())
                    .put(cell.field, cell);
        }
        return owners;
    }

    private static Map<String, Long> counts(Map<Owner, ?> owners) {
        return owners.keySet().stream()
                .collect(Collectors.groupingBy(Owner::type, Collectors.counting()));
    }
}
