package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.incremental.impact.ChangedParts;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.project.Rechecks;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * One stored decision, with what it depends on.
 *
 * @param site the mutant's place in its method, since an edit may give its fingerprint to another
 * @param caught null if no test caught it
 * @param scope which tests count
 * @param tests a hash of the tests that count, with all that they depend on unmutated
 * @param shares of a miss whose test classes have passed each by itself; else null
 * @param unread the static fields that a miss left changed, and that no test may start from
 * @param parts the mutated code and all that ran or was read with it in, as the bytes of a bit set
 */
record StoredVerdict(
        String fingerprint,
        String site,
        @Nullable StoredCatch caught,
        Scope scope,
        long tests,
        @Nullable TestShares shares,
        Set<String> unread,
        byte[] parts) {
    /** The tests on which a verdict rests. */
    enum Scope {
        /**
         * The one that caught the mutant, or those in which it differs or that read what it built.
         */
        OWN_TESTS,
        /** Also those that can see what it leaves in a cache, which the first caller fills. */
        THROUGH_STATE,
        /** Also those that call a library, in which it may leave something. */
        THROUGH_LIBRARIES,
        EVERY_TEST;

        /** Whether a test class counts that does not depend on the mutated method. */
        boolean isWide() {
            return compareTo(THROUGH_LIBRARIES) >= 0;
        }
    }

    static String siteOf(Mutant mutant) {
        Site site = mutant.site();
        int before = 0;
        for (AbstractInsnNode at = site.instruction(); at != null; at = at.getPrevious()) {
            before += at.getOpcode() >= 0 ? 1 : 0;
        }
        return mutant.applied() + "@" + before + "*" + mutant.copies().size();
    }

    /** False if these settings ask for trials that a stored verdict cannot replace. */
    boolean satisfies(Rechecks rechecks) {
        if (caught == null) {
            return !rechecks.tail();
        }
        return !rechecks.confirmCatches() && !(rechecks.killMatrix() && caught.killed());
    }

    /** In today's numbering, unless one of its parts has changed. */
    Optional<StoredVerdict> after(ChangedParts change) {
        return change.among(parts).isPresent()
                ? Optional.empty()
                : Optional.of(withParts(change.renumber(parts)));
    }

    /** For a miss with shares, the same even if test code has changed: only its users run that. */
    Optional<StoredVerdict> afterTestEdits(ChangedParts change) {
        return shares == null
                ? Optional.empty()
                : change.withoutEditedTests(parts).map(this::withParts);
    }

    /** With the parts and the fields of the other too. */
    StoredVerdict alsoRunning(StoredVerdict other) {
        BitSet both = BitSet.valueOf(parts);
        both.or(BitSet.valueOf(other.parts));
        Set<String> fields = new TreeSet<>(unread);
        fields.addAll(other.unread);
        return new StoredVerdict(
                fingerprint, site, caught, scope, tests, shares, fields, both.toByteArray());
    }

    private StoredVerdict withParts(byte[] others) {
        return new StoredVerdict(fingerprint, site, caught, scope, tests, shares, unread, others);
    }
}
