package dev.mutastic.core.engine.request;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.events.FingerprintSum;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.Share;
import dev.mutastic.events.model.SetupException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of the parts that a run's mutants are dealt into.
 *
 * @param number from 1
 */
public record Shard(int number, int of) {
    private static final Pattern FORM = Pattern.compile("(\\d{1,9})\\s*/\\s*(\\d{1,9})");

    public Shard {
        if (number < 1 || number > of) {
            throw new SetupException(
                    "There is no shard %s/%s.\nSet mutastic.shard to N/M with N from 1 to M.%s"
                            .formatted(
                                    number,
                                    of,
                                    number == 0 ? " Add 1 to an index that counts from 0." : ""));
        }
    }

    public static Shard parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw new SetupException(
                    "The shard \"%s\" cannot be used.\nSet mutastic.shard to N/M, such as 2/4 for the second of four."
                            .formatted(text));
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    /**
     * This shard's mutants, in their order. Neighbours of one operator cost about the same, so they
     * are dealt out in turn. The skipped ones, which cost nothing, go round last.
     *
     * @param module picks the shard to start with, or the first would get every small module
     */
    public List<Mutant> deal(List<Mutant> mutants, String module) {
        List<Mutant> deck = new ArrayList<>(mutants);
        deck.sort(
                Comparator.comparing((Mutant mutant) -> mutant.skip() != null)
                        .thenComparing(Mutant::operator));
        Set<String> dealt = new HashSet<>();
        for (int i = Math.floorMod((long) number + module.hashCode(), of);
                i < deck.size();
                i += of) {
            dealt.add(deck.get(i).fingerprint());
        }
        return mutants.stream().filter(mutant -> dealt.contains(mutant.fingerprint())).toList();
    }

    /** What {@link RunIdentity#stamping} adds is left blank. */
    public Share shareOf(List<Mutant> whole) {
        FingerprintSum sum = FingerprintSum.NONE;
        for (Mutant mutant : whole) {
            sum = sum.plus(mutant.fingerprint());
        }
        return new Share(number, of, "", "", whole.size(), sum.text());
    }
}
