package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.equivalent.Symbol.Op;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import dev.mutastic.core.mutants.equivalent.Symbol.Source;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Arithmetic on symbols for floats and doubles. Rounding and the sign of zero break most laws, so
 * little more is done than to work out constants, bit for bit as the JVM does.
 */
final class Floats {
    /** The methods of {@code Math} that never throw, and give the same bits on every machine. */
    private static final Set<String> EXACT =
            Set.of("abs", "ceil", "copySign", "floor", "max", "min", "rint", "signum", "sqrt");

    private static final Formula ABS = new Formula("abs");

    /** The name of a function that is worked out for constants. */
    private record Formula(String name) {}

    private Floats() {}

    static Symbol of(Op op, Symbol a, Symbol b, Facts facts) {
        Op same = op == Op.DIVIDE && isUnit(b, facts) ? Op.MULTIPLY : op;
        return apply(a.sort, new Formula(same.name()), a, b);
    }

    static Symbol negated(Symbol value) {
        return apply(value.sort, new Formula("negate"), value);
    }

    /** A cast from or to a float or a double. */
    static Symbol converted(Sort sort, Symbol value) {
        return apply(sort, new Formula("cast"), value);
    }

    /** The two opcodes of a type differ for NaN, which the third argument tells apart. */
    static Symbol compared(int opcode, Symbol a, Symbol b) {
        if (isNumber(a) && isNumber(b)) {
            int sign = number(a) < number(b) ? -1 : number(a) > number(b) ? 1 : 0;
            return Symbol.whole(Sort.INT, sign);
        }
        return Symbol.function(Sort.INT, Symbol.TIE, Range.SIGN, a, b, Symbol.constant(opcode));
    }

    /** Null unless it is one of the exact methods. */
    static @Nullable Symbol ofMath(MethodInsnNode call, Symbol[] in) {
        return call.owner.equals("java/lang/Math")
                        && EXACT.contains(call.name)
                        && !in[0].sort.isWhole()
                ? apply(in[0].sort, new Formula(call.name), in)
                : null;
    }

    static boolean isComparison(Symbol value) {
        return value.isFunction(Symbol.TIE) && value.arity() == 3;
    }

    /**
     * Carries what is known of a comparison over to the one with the other opcode, which compilers
     * write for the opposite sign. Null if it cannot hold.
     */
    static @Nullable Facts implications(Facts facts, Symbol comparison, int known) {
        int opcode = (int) comparison.argument(2).bounds.least();
        boolean nanIsLess = opcode == Opcodes.FCMPL || opcode == Opcodes.DCMPL;
        int nan = nanIsLess ? Order.LESS : Order.GREATER;
        Symbol other =
                compared(
                        opcode + (nanIsLess ? 1 : -1),
                        comparison.argument(0),
                        comparison.argument(1));
        return facts.assume(
                other, Order.allows(known, nan) ? known | Order.flip(nan) : known, Symbol.ZERO);
    }

    static boolean isZero(Symbol value) {
        return !value.sort.isWhole() && isNumber(value) && number(value) == 0;
    }

    static boolean isNumber(Symbol value) {
        return value.isConstant()
                && value.name instanceof Number number
                && !Double.isNaN(number.doubleValue());
    }

    /** The value itself, or the one whose magnitude it is. */
    static Symbol signed(Symbol value) {
        return value.op == Op.FUNCTION && value.name.equals(ABS) ? value.argument(0) : value;
    }

    /** The same value, for when one of its parts is known to be this constant. */
    static Symbol replaced(Symbol value, Symbol part, Symbol constant, Facts facts) {
        if (value.equals(part)) {
            return constant;
        } else if (value.isAtom()
                || !(value.name instanceof Formula
                        || value.op.isArithmetic()
                        || isComparison(value))) {
            return value;
        }
        Symbol[] arguments = new Symbol[value.arity()];
        boolean changed = false;
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = replaced(value.argument(i), part, constant, facts);
            changed |= arguments[i] != value.argument(i);
        }
        if (!changed) {
            return value;
        } else if (value.name instanceof Formula formula) {
            return apply(value.sort, formula, arguments);
        }
        return value.op.isArithmetic()
                ? WholeArithmetic.of(value.op, arguments[0], arguments[1], facts)
                : compared((int) arguments[2].bounds.least(), arguments[0], arguments[1]);
    }

    /** Whether it is 1 or -1, by which to divide is to multiply. */
    private static boolean isUnit(Symbol value, Facts facts) {
        if (value.sort.isWhole()) {
            return WholeArithmetic.isUnit(value, facts);
        } else if (isNumber(value)) {
            return Math.abs(number(value)) == 1;
        } else if (value.op == Op.FUNCTION && value.name instanceof Formula formula) {
            return switch (formula.name) {
                case "cast", "negate", "copySign" -> isUnit(value.argument(0), facts);
                default -> false;
            };
        }
        for (Source source : value.sources) {
            if (!isNumber(source.value()) || !isUnit(source.value(), facts)) {
                return false;
            }
        }
        return !value.sources.isEmpty();
    }

    private static Symbol apply(Sort sort, Formula formula, Symbol... in) {
        Symbol last = in[in.length - 1];
        Symbol folded = null;
        if (isNumber(in[0]) && isNumber(last)) {
            folded =
                    in[0].sort.isWhole()
                            ? ofWhole(sort, in[0].bounds.least())
                            : rounded(sort, fold(formula, number(in[0]), number(last)));
        }
        // Which bits a NaN has is up to the machine.
        return folded != null && isNumber(folded)
                ? folded
                : Symbol.function(sort, formula, sort.all, in);
    }

    /** A double has so many more digits than a float that to round twice does no harm. */
    private static double fold(Formula formula, double a, double b) {
        return switch (formula.name) {
            case "ADD" -> a + b;
            case "SUBTRACT" -> a - b;
            case "MULTIPLY" -> a * b;
            case "DIVIDE" -> a / b;
            case "REMAINDER" -> a % b;
            case "negate" -> -a;
            case "cast" -> a;
            case "abs" -> Math.abs(a);
            case "ceil" -> Math.ceil(a);
            case "copySign" -> Math.copySign(a, b);
            case "floor" -> Math.floor(a);
            case "max" -> Math.max(a, b);
            case "min" -> Math.min(a, b);
            case "rint" -> Math.rint(a);
            case "signum" -> Math.signum(a);
            case "sqrt" -> Math.sqrt(a);
            default -> throw new IllegalArgumentException(formula + " is unknown");
        };
    }

    private static Symbol ofWhole(Sort sort, long value) {
        return sort == Sort.FLOAT
                ? Symbol.constant((float) value)
                : Symbol.constant((double) value);
    }

    private static Symbol rounded(Sort sort, double value) {
        return switch (sort) {
            case INT -> Symbol.whole(sort, (int) value);
            case LONG -> Symbol.whole(sort, (long) value);
            case FLOAT -> Symbol.constant((float) value);
            default -> Symbol.constant(value);
        };
    }

    private static double number(Symbol constant) {
        return ((Number) constant.name).doubleValue();
    }
}
