package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.incremental.impact.ChangedParts;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.project.Rechecks;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * One stored decision, with what it depends on.
 *
 * @param site the mutant's place in its method, since an edit may give its fingerprint to another
 * @param caught null if no test caught it
 * @param scope which tests count
 * @param tests a hash of the tests that count, with all that they depend on unmutated
 * @param parts the mutated code and all that ran or was read with it in, as the bytes of a bit set
 */
record StoredVerdict(
        String fingerprint,
        String site,
        @Nullable StoredCatch caught,
        Scope scope,
        long tests,
        byte[] parts) {
    /** The tests on which a verdict rests. */
    enum Scope {
        /** The one that caught the mutant, or those in which it differs, with their history. */
        OWN_TESTS,
        /** Also those that can see what it leaves in static fields or in a library. */
        THROUGH_STATE,
        EVERY_TEST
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
                : Optional.of(
                        new StoredVerdict(
                                fingerprint, site, caught, scope, tests, change.renumber(parts)));
    }
}
