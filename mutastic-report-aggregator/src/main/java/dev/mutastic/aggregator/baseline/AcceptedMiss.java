package dev.mutastic.aggregator.baseline;

import dev.mutastic.events.MutantKey;
import dev.mutastic.events.MutantResult;
import java.util.Comparator;
import java.util.regex.Pattern;

/**
 * One accepted miss. The key identifies it. The rest is for readers, and for telling whether a run
 * looked for it; any of that may be empty in an entry that was typed by hand.
 *
 * @param className the binary name, less the compiler's numbers for anonymous and local classes
 */
record AcceptedMiss(
        MutantKey key, String className, String method, String change, String operator) {
    static final Comparator<AcceptedMiss> ORDER =
            Comparator.<AcceptedMiss, String>comparing(entry -> entry.key().module())
                    .thenComparing(AcceptedMiss::className)
                    .thenComparing(AcceptedMiss::method)
                    .thenComparing(entry -> entry.key().fingerprint());

    private static final Pattern CLASS_NUMBER = Pattern.compile("(?<=\\$)[0-9]+");
    private static final Pattern SPACE = Pattern.compile("\\s+");

    static AcceptedMiss of(MutantResult mutant) {
        return new AcceptedMiss(
                mutant.key(),
                CLASS_NUMBER.matcher(mutant.location().className()).replaceAll(""),
                mutant.location().writtenMethod(),
                SPACE.matcher(mutant.mutation().description()).replaceAll(" ").strip(),
                mutant.get(MutantResult.OPERATOR));
    }

    /** Whether it says enough to tell that a run would have found its mutant. */
    boolean placed() {
        return !className.isEmpty() && !operator.isEmpty();
    }
}
