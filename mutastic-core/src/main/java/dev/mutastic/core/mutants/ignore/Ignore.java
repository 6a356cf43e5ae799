package dev.mutastic.core.mutants.ignore;

import dev.mutastic.events.MutantKey;

/**
 * One entry. Of an entry that was typed by hand, only the id and the reason are sure to be there:
 * any other text may be empty.
 *
 * @param id the short id
 * @param code the mutant's line when the entry was made
 * @param proposed whether it still waits for a person to accept it
 */
public record Ignore(
        String module,
        String id,
        String fingerprint,
        Place place,
        String code,
        String reason,
        boolean proposed) {

    /**
     * Where and what the mutant was when the entry was made.
     *
     * @param file relative to the module
     * @param line 0 if it is not known
     */
    public record Place(String file, int line, String className, String operator, String change) {}

    /** Whether it is about the mutant with this fingerprint. */
    boolean names(String otherModule, String otherFingerprint) {
        return appliesTo(otherModule)
                && (fingerprint.isEmpty()
                        ? id.equals(MutantKey.idOf(otherFingerprint))
                        : fingerprint.equals(otherFingerprint));
    }

    boolean appliesTo(String otherModule) {
        return module.isEmpty() || module.equals(otherModule);
    }

    /** Where either line is not known, nothing says that it changed. */
    boolean holdsFor(String today) {
        return code.isEmpty() || today.isEmpty() || SourceLines.sameCode(code, today);
    }

    Ignore with(String otherReason, boolean onlyProposed) {
        return new Ignore(module, id, fingerprint, place, code, otherReason, onlyProposed);
    }
}
