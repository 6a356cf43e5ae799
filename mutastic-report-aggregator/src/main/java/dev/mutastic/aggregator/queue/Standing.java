package dev.mutastic.aggregator.queue;

import dev.mutastic.events.EventJson;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.Rank;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** What a miss is ranked by; the least goes first. An item stands where its best miss does. */
record Standing(
        boolean legacy,
        Need need,
        boolean conditionOrRemoval,
        int tests,
        String file,
        int line,
        int column,
        String fingerprint)
        implements Comparable<Standing> {
    /** Readers rely on the name, so another order needs another. */
    private static final String NAME = "run-2";

    private static final Comparator<Standing> ORDER =
            Comparator.comparing(Standing::legacy)
                    .thenComparing(Standing::need)
                    .thenComparing(standing -> !standing.conditionOrRemoval())
                    .thenComparingInt(standing -> -standing.tests())
                    .thenComparing(Standing::file)
                    .thenComparingInt(Standing::line)
                    .thenComparingInt(Standing::column)
                    .thenComparing(Standing::fingerprint);

    /** By the operator's name, so that a plugin's operators rank as ours do. */
    private static final Pattern CONDITION_OR_REMOVAL =
            Pattern.compile("(.*/)?(boundary|.*condition.*|remove-.*|empty-method)");

    static Standing of(MutantResult miss, boolean legacy) {
        return new Standing(
                legacy,
                Need.of(miss),
                CONDITION_OR_REMOVAL.matcher(miss.get(MutantResult.OPERATOR)).matches(),
                miss.coveredBy().size(),
                miss.location().file().intern(),
                miss.location().line(),
                miss.location().column(),
                miss.get(MutantResult.FINGERPRINT));
    }

    Rank at(int position, boolean hasBaseline) {
        List<Rank.Factor> factors = new ArrayList<>();
        if (hasBaseline) {
            factors.add(
                    legacy
                            ? new Rank.Factor("baseline", "legacy", "already in the baseline")
                            : new Rank.Factor("baseline", "new", "new since the baseline"));
        }
        factors.add(new Rank.Factor("needs", EventJson.nameOf(need), need.inWords()));
        factors.add(
                conditionOrRemoval
                        ? new Rank.Factor(
                                "operator",
                                "condition-or-removal",
                                "a changed condition or removed code")
                        : new Rank.Factor("operator", "other", "a changed value"));
        factors.add(
                new Rank.Factor(
                        "coveringTests",
                        tests,
                        tests + (tests == 1 ? " test reaches" : " tests reach") + " the line"));
        return new Rank(position, NAME, List.copyOf(factors));
    }

    @Override
    public int compareTo(Standing other) {
        return ORDER.compare(this, other);
    }
}
