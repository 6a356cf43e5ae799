package dev.mutastic.aggregator.queue;

import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Rank;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The order {@code run-1}. Readers rely on that name, so another order needs another.
 *
 * @param baseline which mutants the baseline has; empty if there is none
 */
record RunOrder(Optional<Predicate<MutantResult>> baseline) {
    private static final String NAME = "run-1";

    /** By the operator's name, so that a plugin's operators rank as ours do. */
    private static final Pattern CONDITION_OR_REMOVAL =
            Pattern.compile("(.*/)?(boundary|.*condition.*|remove-.*|empty-method)");

    private record Place(String file, int line) {}

    private record Line(List<MutantResult> mutants, Standing standing) {}

    List<Item> rank(Collection<MutantResult> missed) {
        List<Line> lines =
                missed.stream()
                        .collect(
                                Collectors.groupingBy(
                                        mutant ->
                                                new Place(
                                                        mutant.location().file(),
                                                        mutant.location().line())))
                        .values()
                        .stream()
                        .map(this::line)
                        .sorted(Comparator.comparing(Line::standing))
                        .toList();
        List<Item> items = new ArrayList<>();
        for (Line line : lines) {
            items.add(
                    new Item(
                            line.mutants(),
                            line.standing().legacy(),
                            new Rank(items.size() + 1, NAME, factors(line.standing()))));
        }
        return List.copyOf(items);
    }

    /** Its mutants are in the same order as lines are. */
    private Line line(List<MutantResult> mutants) {
        return new Line(
                mutants.stream()
                        .sorted(
                                Comparator.comparing(this::isLegacy)
                                        .thenComparing(mutant -> !isConditionOrRemoval(mutant))
                                        .thenComparingInt(mutant -> -mutant.coveredBy().size())
                                        .thenComparingInt(mutant -> mutant.location().column())
                                        .thenComparing(
                                                mutant -> mutant.get(MutantResult.FINGERPRINT)))
                        .toList(),
                standingOf(mutants, mutants.stream().allMatch(this::isLegacy)));
    }

    static Standing standingOf(List<MutantResult> mutants, boolean legacy) {
        return new Standing(
                legacy,
                mutants.stream().anyMatch(RunOrder::isConditionOrRemoval),
                (int)
                        mutants.stream()
                                .flatMap(mutant -> mutant.coveredBy().stream())
                                .distinct()
                                .count(),
                mutants.get(0).location().file(),
                mutants.get(0).location().line());
    }

    private List<Rank.Factor> factors(Standing line) {
        List<Rank.Factor> factors = new ArrayList<>();
        if (baseline.isPresent()) {
            factors.add(
                    line.legacy()
                            ? new Rank.Factor("baseline", "legacy", "already in the baseline")
                            : new Rank.Factor("baseline", "new", "new since the baseline"));
        }
        factors.add(
                line.conditionOrRemoval()
                        ? new Rank.Factor(
                                "operator",
                                "condition-or-removal",
                                "a changed condition or removed code")
                        : new Rank.Factor(
                                "operator", "other", "neither a condition nor a removal"));
        factors.add(
                new Rank.Factor(
                        "coveringTests",
                        line.tests(),
                        line.tests()
                                + (line.tests() == 1 ? " test reaches" : " tests reach")
                                + " the line"));
        return List.copyOf(factors);
    }

    private boolean isLegacy(MutantResult mutant) {
        return baseline.isPresent() && baseline.get().test(mutant);
    }

    private static boolean isConditionOrRemoval(MutantResult mutant) {
        return CONDITION_OR_REMOVAL.matcher(mutant.get(MutantResult.OPERATOR)).matches();
    }
}
