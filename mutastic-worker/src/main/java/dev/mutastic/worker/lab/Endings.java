package dev.mutastic.worker.lab;

import dev.mutastic.worker.protocol.Ending;
import dev.mutastic.worker.protocol.Term;
import java.util.regex.Pattern;

/** Says when a test could tell two endings apart. */
final class Endings {
    private static final Pattern IDENTITY_HASH = Pattern.compile("[\\w;]@[0-9a-f]{5,8}(?![\\w.])");
    private static final String ERROR = "Ljava/lang/Error;";
    private static final String ASSERTION = "Ljava/lang/AssertionError;";

    private Endings() {}

    static boolean same(Ending one, Ending other) {
        return one.kind == other.kind
                && one.thrown.equals(other.thrown)
                && Spelling.key(one.value).equals(Spelling.key(other.value));
    }

    /** Whether a test that pins {@code today} would fail on {@code mutated}. */
    static boolean tellApart(Ending today, Ending mutated) {
        if (!canBePinned(today) || mutated.kind == Ending.Kind.BROKEN) {
            return false;
        }
        if (today.kind == Ending.Kind.THREW) {
            return mutated.thrown.indexOf(today.thrown.get(0)) != 0
                    || (today.value.kind == Term.Kind.LITERAL && givesOtherValue(today, mutated));
        }
        if (!mutated.isNormal()) {
            return true;
        }
        if (today.kind == Ending.Kind.COMPLETED) {
            return mutated.kind == Ending.Kind.RETURNED
                    && (mutated.value.kind == Term.Kind.NULL
                            || mutated.value.kind == Term.Kind.RESULT);
        }
        return today.kind != mutated.kind ? isPortable(today) : givesOtherValue(today, mutated);
    }

    private static boolean givesOtherValue(Ending today, Ending mutated) {
        return !Spelling.key(today.value).equals(Spelling.key(mutated.value)) && isPortable(today);
    }

    private static boolean isPortable(Ending today) {
        return !IDENTITY_HASH.matcher(Spelling.key(today.value)).find();
    }

    /** No test should insist on a hang, a full stack or a class that fails to load. */
    static boolean canBePinned(Ending today) {
        return today.isNormal()
                || (today.kind == Ending.Kind.THREW
                        && (!today.thrown.contains(ERROR) || today.thrown.contains(ASSERTION)));
    }
}
