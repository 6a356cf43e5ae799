package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.Optional;

/** Knows one pattern of code whose mutants are not worth running. */
interface SkipRule {
    /** Why the change at the site is left out, if this rule leaves it out. */
    Optional<Skip> check(Site site, Change change);

    /** The answer of a rule that looks for code which the compiler wrote. */
    static Optional<Skip> generatedIf(boolean matches, String reason) {
        return matches ? Optional.of(new Skip(SkipKind.GENERATED, reason)) : Optional.empty();
    }

    static Optional<Skip> skipIf(boolean matches, SkipKind kind, String reason) {
        return matches ? Optional.of(new Skip(kind, reason)) : Optional.empty();
    }

    /** True if it knows only parts of methods, and so has no say on a change to a whole one. */
    default boolean isAboutStatements() {
        return false;
    }
}
