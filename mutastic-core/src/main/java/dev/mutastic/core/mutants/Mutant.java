package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.bytecode.AnnotationUse;
import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Wording;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.model.Skip;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One small bug.
 *
 * @param fingerprint sixteen hex digits that stay the same when other code moves
 * @param operator the id of the operator that made it
 * @param copies where it is made: once, or wherever the compiler copied the source to
 * @param applied the change to the bytecode in words: {@code IF_ICMPLT -> IF_ICMPLE}
 * @param wording the change in source terms
 * @param skip why it is not run, if it is not
 */
public record Mutant(
        String fingerprint,
        String operator,
        List<Copy> copies,
        String applied,
        Wording wording,
        @Nullable Skip skip) {

    /**
     * The change at one place in the bytecode. The first patch is at the site that counts for
     * coverage and infection; any others go with it, in the same method.
     */
    public record Copy(List<Patch> patches, Infection infection) {
        public Site site() {
            return patches.get(0).site();
        }
    }

    /** The id that people type. */
    public String id() {
        return MutantKey.idOf(fingerprint);
    }

    /** The annotation that it removes; null if it changes code. */
    public @Nullable AnnotationUse annotation() {
        return AnnotationUse.at(site());
    }

    /** The site that reports name. */
    public Site site() {
        return copies.get(0).site();
    }

    /** This mutant, skipped for this reason. */
    public Mutant skipped(Skip reason) {
        return new Mutant(fingerprint, operator, copies, applied, wording, reason);
    }
}
