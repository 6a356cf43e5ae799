package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.Site;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;

/**
 * Where a value comes from, as far as one method can tell.
 *
 * @param computed whether it is more than constants and parameters
 * @param parameters which of the method's own parameters it depends on, the receiver being 0
 * @param uses the calls, field reads and variables that feed it
 * @param fromCaller whether code that is not in sight passes it in, as to a callback
 */
record ValueOrigin(boolean computed, Set<Integer> parameters, Set<Site> uses, boolean fromCaller) {
    static final ValueOrigin CONSTANT = new ValueOrigin(false, Set.of(), Set.of(), false);
    static final ValueOrigin COMPUTED = new ValueOrigin(true, Set.of(), Set.of(), false);
    static final ValueOrigin PASSED_IN = new ValueOrigin(true, Set.of(), Set.of(), true);

    ValueOrigin plus(ValueOrigin other) {
        return new ValueOrigin(
                computed || other.computed,
                union(parameters, other.parameters),
                union(uses, other.uses),
                fromCaller || other.fromCaller);
    }

    /** As a caller sees it, who knows where the arguments come from. */
    ValueOrigin given(Function<Integer, ValueOrigin> arguments) {
        ValueOrigin origin = new ValueOrigin(computed, Set.of(), uses, fromCaller);
        for (int parameter : parameters) {
            origin = origin.plus(arguments.apply(parameter));
        }
        return origin;
    }

    boolean isConstant() {
        return !computed && parameters.isEmpty();
    }

    private static <T> Set<T> union(Set<T> some, Set<T> more) {
        if (some.containsAll(more)) {
            return some;
        }
        Set<T> all = new LinkedHashSet<>(some);
        all.addAll(more);
        return all;
    }
}
