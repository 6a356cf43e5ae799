package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Puts a number or a character off by one. */
final class NumberOperator extends BuiltInOperator {
    /** One more would not fit a byte, a short, a char or an int. */
    private static final Set<Integer> LARGEST = Set.of(127, 32767, 65535, Integer.MAX_VALUE);

    NumberOperator() {
        super("mutastic/number", "Puts a constant number or character off by one.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        WrittenConstant constant = WrittenConstant.at(site);
        if (constant == null
                || !(constant.value() instanceof Number number)
                || constant.type().getSort() == Type.BOOLEAN
                || isPartOfOperator(number, constant.user().getOpcode())) {
            return List.of();
        }
        Number next = next(number);
        // A returned zero is the mutant of return-value.
        boolean repeats = next.doubleValue() == 0 && constant.isReturned(site);
        return next.equals(number) || repeats
                ? List.of()
                : List.of(constant.becoming(site, next, written(next, constant.type())));
    }

    /** {@code n++} adds a 1, {@code ~n} takes a -1, and Kotlin's {@code !} takes a 1. */
    private static boolean isPartOfOperator(Number number, int user) {
        boolean steps = user >= Opcodes.IADD && user <= Opcodes.DSUB;
        boolean flips = user == Opcodes.IXOR || user == Opcodes.LXOR;
        return (number.doubleValue() == 1 && (steps || flips))
                || (number.doubleValue() == -1 && flips);
    }

    private static Number next(Number number) {
        if (number instanceof Integer value) {
            return LARGEST.contains(value) ? value - 1 : value + 1;
        } else if (number instanceof Long value) {
            return value == Long.MAX_VALUE ? value - 1 : value + 1;
        } else if (number instanceof Float value) {
            return value + 1;
        }
        return number.doubleValue() + 1;
    }

    private static String written(Number number, Type type) {
        return switch (type.getSort()) {
            case Type.BYTE, Type.SHORT, Type.CHAR -> "(" + type.getClassName() + ") " + number;
            default -> NumberLiterals.of(number);
        };
    }
}
