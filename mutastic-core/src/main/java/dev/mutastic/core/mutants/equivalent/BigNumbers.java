package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * What {@code BigDecimal} and {@code BigInteger} give for 0 and 1. The result may be another
 * object, or have another scale, so it is the same only by {@link Trust#CUSTOM}.
 */
final class BigNumbers {
    private BigNumbers() {}

    static boolean isType(String owner) {
        return owner.equals("java/math/BigDecimal") || owner.equals("java/math/BigInteger");
    }

    static Symbol constant(String owner, String name) {
        return Symbol.function(Sort.REFERENCE, owner + "." + name, Range.NOT_NULL);
    }

    /** Null if nothing is known of the call. */
    static @Nullable Symbol result(Evaluation step, MethodInsnNode call, Symbol[] in) {
        if (call.getOpcode() == Opcodes.INVOKESTATIC) {
            return null;
        } else if (call.name.equals("scale") || call.name.equals("signum")) {
            step.requireObject(in[0]);
            return call.name.equals("scale") ? scale(in[0]) : sign(in[0]);
        }
        Facts facts = step.facts;
        boolean same =
                switch (call.name) {
                    case "setScale" -> facts.areSame(in[1], scale(in[0]));
                    case "negate" -> in.length == 1 && isZero(facts, call.owner, in[0]);
                    case "abs" ->
                            in.length == 1
                                    && (isZero(facts, call.owner, in[0])
                                            || facts.range(sign(in[0])).least() >= 0);
                    case "add", "subtract" -> in.length == 2 && isZero(facts, call.owner, in[1]);
                    case "multiply", "divide" ->
                            in.length == 2 && facts.areSame(in[1], constant(call.owner, "ONE"));
                    case "shiftLeft", "shiftRight", "movePointLeft", "movePointRight" ->
                            facts.isZero(in[1]);
                    case "pow" -> in.length == 2 && facts.range(in[1]).is(1);
                    default -> false;
                };
        return same
                ? TextCalls.noting(step, "`" + call.name + "` then gives an equal number", in[0])
                : null;
    }

    private static boolean isZero(Facts facts, String owner, Symbol number) {
        return facts.isZero(sign(number)) || facts.areSame(number, constant(owner, "ZERO"));
    }

    private static Symbol sign(Symbol number) {
        return Symbol.function(Sort.INT, "signum", Range.SIGN, number);
    }

    private static Symbol scale(Symbol number) {
        return Symbol.function(Sort.INT, "scale", Range.INT, number);
    }
}
