package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.equivalent.Symbol.Op;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows that two different expressions have the same value. */
final class Equality {
    private static final int REACH = 3;

    private final Facts facts;

    private Equality(Facts facts) {
        this.facts = facts;
    }

    static boolean holds(Facts facts, Symbol a, Symbol b) {
        return new Equality(facts).same(a, b, REACH);
    }

    /** The number that the facts' equations leave for a sum; null if they leave several. */
    static @Nullable Long valueOf(Facts facts, Symbol sum) {
        List<Facts> equations = facts.equations();
        if (equations.isEmpty()) {
            return null;
        }
        Map<Symbol, Long> rest =
                new Equality(facts).rest(sum, Symbol.whole(sum.sort, 0), equations);
        Long constant = rest.remove(Symbol.ONE);
        return rest.isEmpty() ? Objects.requireNonNullElse(constant, 0L) : null;
    }

    private boolean same(Symbol a, Symbol b, int reach) {
        if (a.equals(b)) {
            return true;
        } else if (a.sort != b.sort || a == Symbol.UNSET || b == Symbol.UNSET) {
            return false;
        }
        Range x = facts.range(a);
        Range y = facts.range(b);
        int byRange = x.orderTo(y);
        if (!Order.allows(byRange, Order.EQUAL)) {
            return false;
        }
        return (byRange == Order.EQUAL
                        && (a.sort.isWhole() || (a.sort == Sort.REFERENCE && x.is(0))))
                || facts.stated(a, b) == Order.EQUAL
                || (a.sort.isWhole() && sumsAgree(a, b))
                || (reach > 0 && madeAlike(a, b, reach - 1));
    }

    private boolean madeAlike(Symbol a, Symbol b, int reach) {
        if (a.isAtom() || a.op != b.op || a.arity() != b.arity() || !a.name.equals(b.name)) {
            return false;
        }
        for (int i = 0; i < a.arity(); i++) {
            if (!same(a.argument(i), b.argument(i), reach)) {
                return a.op.commutes()
                        && same(a.argument(0), b.argument(1), reach)
                        && same(a.argument(1), b.argument(0), reach);
            }
        }
        return true;
    }

    /** Sums and multiples follow the usual laws even where they overflow. */
    private boolean sumsAgree(Symbol a, Symbol b) {
        List<Facts> equations = facts.equations();
        if (!isSum(a)
                && !isSum(b)
                && equations.size() < 2
                && (equations.isEmpty() || !isSum(equations.get(0).left))) {
            return false;
        }
        return rest(a, b, equations).isEmpty();
    }

    /** What the equations leave of the difference. */
    private Map<Symbol, Long> rest(Symbol a, Symbol b, List<Facts> equations) {
        Map<Symbol, Long> rest = difference(a, b);
        if (facts.zeroSums == null) {
            facts.zeroSums = new ArrayList<>(equations.size());
            for (Facts equation : equations) {
                facts.zeroSums.add(
                        equation.left.sort.isWhole()
                                ? difference(equation.left, equation.right)
                                : Map.of());
            }
        }
        for (int i = 0; i < equations.size() && !rest.isEmpty(); i++) {
            if (equations.get(i).left.sort == a.sort) {
                rest = reduced(rest, facts.zeroSums.get(i), a.sort);
            }
        }
        return rest;
    }

    /** Takes away a multiple of a sum that is zero, unless that leaves more terms. */
    private static Map<Symbol, Long> reduced(
            Map<Symbol, Long> sum, Map<Symbol, Long> zero, Sort sort) {
        for (Map.Entry<Symbol, Long> term : zero.entrySet()) {
            Long factor = sum.get(term.getKey());
            if (factor != null && Math.abs(term.getValue()) == 1 && !term.getKey().isConstant()) {
                Map<Symbol, Long> rest = new LinkedHashMap<>(sum);
                for (Map.Entry<Symbol, Long> each : zero.entrySet()) {
                    put(rest, each.getKey(), -factor * term.getValue() * each.getValue(), sort);
                }
                return rest.size() <= sum.size() ? rest : sum;
            }
        }
        return sum;
    }

    /** Each term with its factor. The constant part is the factor of {@link Symbol#ONE}. */
    private Map<Symbol, Long> difference(Symbol a, Symbol b) {
        Map<Symbol, Long> terms = new LinkedHashMap<>();
        add(terms, a, 1);
        add(terms, b, -1);
        return terms;
    }

    private void add(Map<Symbol, Long> terms, Symbol value, long factor) {
        if (value.op == Op.ADD || value.op == Op.SUBTRACT) {
            add(terms, value.argument(0), factor);
            add(terms, value.argument(1), value.op == Op.ADD ? factor : -factor);
        } else if (isSum(value)) {
            add(terms, value.argument(0), factor * value.argument(1).bounds.least());
        } else {
            Range range = facts.range(value);
            boolean fixed = range.isSingle();
            put(
                    terms,
                    fixed ? Symbol.ONE : value,
                    fixed ? factor * range.least() : factor,
                    value.sort);
        }
    }

    private static void put(Map<Symbol, Long> terms, Symbol term, long factor, Sort sort) {
        long sum = sort.wrap(terms.getOrDefault(term, 0L) + factor);
        if (sum == 0) {
            terms.remove(term);
        } else {
            terms.put(term, sum);
        }
    }

    private static boolean isSum(Symbol value) {
        return value.op == Op.ADD
                || value.op == Op.SUBTRACT
                || (value.op == Op.MULTIPLY && value.argument(1).isConstant());
    }
}
