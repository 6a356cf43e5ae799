package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.project.Rechecks;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * One stored decision, with what it depends on.
 *
 * @param site tells apart two mutants that had one fingerprint in turn
 * @param caught null if no test caught it
 * @param wide whether every test of the suites counts, and not just those that reach or caught it
 * @param tests a hash of the tests that count, with all that they rest on unmutated
 * @param parts the mutated code and all that ran or was read with it in, as the bytes of a bit set
 * @param code the hash of those parts
 */
record StoredVerdict(
        String fingerprint,
        String site,
        @Nullable StoredCatch caught,
        boolean wide,
        long tests,
        byte[] parts,
        long code) {

    static String siteOf(Mutant mutant) {
        Site site = mutant.site();
        int before = 0;
        for (AbstractInsnNode at = site.instruction(); at != null; at = at.getPrevious()) {
            before += at.getOpcode() >= 0 ? 1 : 0;
        }
        return mutant.applied() + "@" + before + "*" + mutant.copies().size();
    }

    /** Whether it answers all that these settings ask. */
    boolean satisfies(Rechecks rechecks) {
        if (caught == null) {
            return !rechecks.tail();
        }
        return !rechecks.confirmCatches() && !(rechecks.killMatrix() && caught.killed());
    }

    /**
     * In today's numbering, unless one of its parts has changed.
     *
     * @param numbers today's number for each stored one
     */
    Optional<StoredVerdict> today(IntUnaryOperator numbers, Parts today) {
        BitSet renumbered = new BitSet();
        BitSet stored = BitSet.valueOf(parts);
        for (int part = stored.nextSetBit(0); part >= 0; part = stored.nextSetBit(part + 1)) {
            int number = numbers.applyAsInt(part);
            if (number < 0) {
                return Optional.empty();
            }
            renumbered.set(number);
        }
        return today.hashOf(renumbered) == code
                ? Optional.of(
                        new StoredVerdict(
                                fingerprint,
                                site,
                                caught,
                                wide,
                                tests,
                                renumbered.toByteArray(),
                                code))
                : Optional.empty();
    }
}
