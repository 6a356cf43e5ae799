package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.equivalent.Symbol.Op;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import dev.mutastic.core.mutants.equivalent.Symbol.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is known on one way through a method: a list of comparisons, which only ever grows. */
final class Facts {
    static final Facts NONE = new Facts(null, Symbol.ZERO, Order.ANY, Symbol.ZERO);

    /** Older facts are not looked at, so that a long method costs no more for each step. */
    private static final int REMEMBERED = 48;

    /** How many facts in a row a conclusion may go through. */
    private static final int REACH = 2;

    private static final long LARGEST_OFFSET = 1 << 20;

    final Symbol left;
    final int order;
    final Symbol right;

    /** What {@link Equality} makes of each of the {@link #equations}, once it has. */
    @Nullable List<Map<Symbol, Long>> zeroSums;

    private final @Nullable Facts earlier;
    private final int count;

    /** A bit for each value that the list speaks of, so that most searches end at once. */
    private final long mentioned;

    /** The newest fact that two values are equal, neither of them a constant. */
    private final @Nullable Facts equation;

    private Facts(@Nullable Facts earlier, Symbol left, int order, Symbol right) {
        this.earlier = earlier;
        this.left = left;
        this.order = order;
        this.right = right;
        this.count = earlier == null ? 0 : earlier.count + 1;
        this.mentioned = earlier == null ? 0 : earlier.mentioned | bit(left) | bit(right);
        boolean equates = order == Order.EQUAL && !(right.isConstant() && left.arity() != 2);
        this.equation = equates ? this : earlier == null ? null : earlier.equation;
    }

    /** These and one more, which is not checked against them. */
    Facts with(Symbol a, int known, Symbol b) {
        return new Facts(this, a, known, b);
    }

    /** These, if the comparison holds already; null if it cannot. */
    @Nullable Facts assume(Symbol a, int wanted, Symbol b) {
        if (a.isConstant() && !b.isConstant()) {
            return assume(b, Order.flip(wanted), a);
        }
        int before = order(a, b);
        int after = before & wanted;
        if (after == 0) {
            return null;
        } else if (after == before) {
            return this;
        }
        Facts more = with(a, after, b);
        return b.isConstant() ? more.implications(a, after, b) : more;
    }

    private @Nullable Facts implications(Symbol a, int known, Symbol b) {
        boolean withZero = b.equals(Symbol.ZERO);
        if (a.op == Op.COMPARE && withZero) {
            return assume(a.argument(0), known, a.argument(1));
        } else if (a.op == Op.TEST && withZero) {
            int tested = (Integer) a.name;
            return assume(
                    a.argument(0),
                    known == Order.EQUAL ? Order.not(tested) : tested,
                    a.argument(1));
        } else if (Floats.isComparison(a) && withZero) {
            return Floats.implications(this, a, known);
        } else if (a.sources.isEmpty()) {
            return withZero ? TextCalls.implications(this, a, known != Order.EQUAL) : this;
        }
        // As in `boolean ok = n > 0; if (ok)`: the value tells which way was taken to it.
        Source only = null;
        for (Source source : a.sources) {
            if (Order.allows(source.facts().order(source.value(), b), known)) {
                if (only != null) {
                    return this;
                }
                only = source;
            }
        }
        return only == null
                ? null
                : and(only.facts(), common(only.facts())).assume(only.value(), known, b);
    }

    private Facts and(Facts others, Facts from) {
        return others == from
                ? this
                : and(others.previous(), from).with(others.left, others.order, others.right);
    }

    /** What held before the two ways parted. */
    Facts common(Facts other) {
        Facts a = this;
        Facts b = other;
        while (a != b) {
            if (a.count > b.count) {
                a = a.previous();
            } else {
                b = b.previous();
            }
        }
        return a;
    }

    Range range(Symbol value) {
        return range(value, REACH);
    }

    private Range range(Symbol value, int reach) {
        Range range = value.bounds;
        if (range.isSingle() || count == 0) {
            return range;
        } else if (reach > 0 && value.op == Op.WIDEN) {
            range = range.and(range(value.argument(0), reach));
        } else if (reach > 0 && value.op == Op.COMPARE && value.argument(0).sort.isWhole()) {
            Symbol a = value.argument(0);
            Symbol b = value.argument(1);
            int known = range(a, reach - 1).orderTo(range(b, reach - 1)) & stated(a, b);
            range = range.where(known, Symbol.ZERO.bounds);
        } else if (reach > 0 && value.op.isArithmetic()) {
            Range a = range(value.argument(0), reach - 1);
            Range b = range(value.argument(1), reach - 1);
            range = range.and(WholeArithmetic.bounds(value.op, value.sort, a, b));
        }
        for (Facts fact = this; mayMention(fact, value); fact = fact.previous()) {
            boolean onLeft = fact.left.equals(value);
            if (onLeft || fact.right.equals(value)) {
                Symbol other = onLeft ? fact.right : fact.left;
                Range limit = reach > 0 ? range(other, reach - 1) : other.bounds;
                // Two objects that are not null may be the same or not.
                if (value.sort != Sort.REFERENCE || fact.order == Order.EQUAL || limit.is(0)) {
                    range = range.where(onLeft ? fact.order : Order.flip(fact.order), limit);
                }
            }
        }
        return range;
    }

    /** The ways in which the two may compare. References are only equal or unequal. */
    int order(Symbol a, Symbol b) {
        return order(a, b, REACH);
    }

    private int order(Symbol a, Symbol b, int reach) {
        if (a.equals(b)) {
            return Order.EQUAL;
        } else if (a.isConstant() && !b.isConstant()) {
            return Order.flip(order(b, a, reach));
        }
        Range x = range(a);
        Range y = range(b);
        int known = x.orderTo(y);
        if (a.sort == Sort.REFERENCE && x.most() == 1 && y.most() == 1) {
            known = Order.ANY;
        }
        if (Integer.bitCount(known) == 1) {
            return known;
        }
        known &= stated(a, b);
        if (b.isConstant()) {
            known &= byOrigin(a, b, reach);
        } else if (a.sort.isWhole()) {
            known &= byOffsets(a, b);
        }
        return Order.allows(known, Order.EQUAL) && known != Order.EQUAL && areSame(a, b)
                ? Order.EQUAL
                : known;
    }

    private int byOrigin(Symbol a, Symbol constant, int reach) {
        if (a.op == Op.COMPARE && constant.equals(Symbol.ZERO)) {
            return order(a.argument(0), a.argument(1), reach);
        } else if (a.op == Op.TEST && constant.equals(Symbol.ZERO)) {
            int known = order(a.argument(0), a.argument(1), reach);
            int tested = (Integer) a.name;
            return (Order.allows(known, tested) ? Order.GREATER : 0)
                    | (Order.allows(known, Order.not(tested)) ? Order.EQUAL : 0);
        } else if (a.sources.isEmpty() || reach == 0) {
            return Order.ANY;
        }
        int known = 0;
        for (Source source : a.sources) {
            known |= source.facts().order(source.value(), constant, reach - 1);
        }
        return known;
    }

    /** From {@code i < n} follows {@code i <= n - 1}, where the sums cannot overflow. */
    private int byOffsets(Symbol a, Symbol b) {
        long first = offset(a);
        long second = offset(b);
        if (first == 0 && second == 0) {
            return Order.ANY;
        }
        Symbol x = first == 0 ? a : a.argument(0);
        Symbol y = second == 0 ? b : b.argument(0);
        Range zero = Symbol.ZERO.bounds;
        Range gap = x.equals(y) ? zero : Range.INT.where(stated(x, y), zero);
        return gap.orderTo(new Range(second - first, second - first));
    }

    private long offset(Symbol sum) {
        if (sum.op != Op.ADD || !sum.argument(1).isConstant()) {
            return 0;
        }
        Range step = sum.argument(1).bounds;
        Range exact = range(sum.argument(0)).plus(step);
        boolean small = -LARGEST_OFFSET < step.least() && step.least() < LARGEST_OFFSET;
        return small && exact != Range.LONG && sum.sort.all.contains(exact) ? step.least() : 0;
    }

    /** What the facts say of these very two. */
    int stated(Symbol a, Symbol b) {
        int known = Order.ANY;
        for (Facts fact = this;
                mayMention(fact, a) && mayMention(fact, b);
                fact = fact.previous()) {
            if (fact.left.equals(a) && fact.right.equals(b)) {
                known &= fact.order;
            } else if (fact.left.equals(b) && fact.right.equals(a)) {
                known &= Order.flip(fact.order);
            }
        }
        return known;
    }

    boolean areSame(Symbol a, Symbol b) {
        return a.equals(b) || Equality.holds(this, a, b);
    }

    boolean isZero(Symbol number) {
        return order(number, Symbol.whole(number.sort, 0)) == Order.EQUAL;
    }

    /** Tries the number as 0, which a fact about a sum or a product of it may then contradict. */
    boolean ruleOutZero(Symbol number) {
        Facts zero = assume(number, Order.EQUAL, Symbol.whole(number.sort, 0));
        for (Facts fact = this; zero != null && remembers(fact); fact = fact.previous()) {
            if (fact.left.sort.isWhole()
                    && !Order.allows(
                            zero.range(fact.left).orderTo(zero.range(fact.right)), fact.order)) {
                return true;
            }
        }
        return zero == null;
    }

    /** The facts that two values are equal, newest first, bar those that a range says too. */
    List<Facts> equations() {
        if (equation == null) {
            return List.of();
        }
        List<Facts> all = new ArrayList<>();
        for (Facts fact = equation;
                fact != null && remembers(fact);
                fact = fact.previous().equation) {
            all.add(fact);
        }
        return all;
    }

    /** One name for an object that has two, as after {@code this == other}. */
    Symbol alias(Symbol object) {
        for (Facts fact : equations()) {
            boolean thisOnRight = fact.right.isThis();
            if ((thisOnRight ? fact.left : fact.right) == object && !object.isConstant()) {
                return thisOnRight ? fact.right : fact.left;
            }
        }
        return object;
    }

    private boolean mayMention(Facts fact, Symbol value) {
        return (fact.mentioned & bit(value)) != 0 && remembers(fact);
    }

    private static long bit(Symbol value) {
        return 1L << value.hashCode();
    }

    private boolean remembers(Facts fact) {
        return fact.count > Math.max(0, count - REMEMBERED);
    }

    private Facts previous() {
        return earlier == null ? this : earlier;
    }
}
