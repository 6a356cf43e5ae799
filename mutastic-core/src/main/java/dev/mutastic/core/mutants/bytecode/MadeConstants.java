package dev.mutastic.core.mutants.bytecode;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Tells the constants that javac pushes for its own ends, by the instructions around them. */
public final class MadeConstants {
    private MadeConstants() {}

    /** Whether no literal in the source stands for the constant. */
    public static boolean include(AbstractInsnNode constant) {
        return isOutcome(constant) || isLength(constant) || isIndex(constant);
    }

    /**
     * Whether it is a branch of {@code flag ? 0 : 1}, which is how the Eclipse compiler writes
     * {@code !flag} as a value. Only the source tells the two apart.
     */
    public static boolean mayBeNegation(AbstractInsnNode constant) {
        int zero = constant.getOpcode() == Opcodes.ICONST_1 ? -2 : 0;
        return opcodeAt(constant, zero - 1) == Opcodes.IFEQ
                && opcodeAt(constant, zero) == Opcodes.ICONST_0
                && opcodeAt(constant, zero + 1) == Opcodes.GOTO
                && opcodeAt(constant, zero + 2) == Opcodes.ICONST_1;
    }

    /** {@code a < b} as a value is compiled as {@code a < b ? 1 : 0}. */
    private static boolean isOutcome(AbstractInsnNode constant) {
        return switch (constant.getOpcode()) {
            case Opcodes.ICONST_1 ->
                    opcodeAt(constant, 1) == Opcodes.GOTO
                            && opcodeAt(constant, 2) == Opcodes.ICONST_0;
            case Opcodes.ICONST_0 ->
                    opcodeAt(constant, -1) == Opcodes.GOTO
                            && opcodeAt(constant, -2) == Opcodes.ICONST_1;
            default -> false;
        };
    }

    /** An array initialiser, or a call with varargs, makes an array and fills it at once. */
    private static boolean isLength(AbstractInsnNode constant) {
        return makesArray(opcodeAt(constant, 1))
                && (constant.getOpcode() == Opcodes.ICONST_0
                        || (opcodeAt(constant, 2) == Opcodes.DUP
                                && opcodeAt(constant, 3) == Opcodes.ICONST_0));
    }

    private static boolean isIndex(AbstractInsnNode constant) {
        int before = opcodeAt(constant, -2);
        return opcodeAt(constant, -1) == Opcodes.DUP
                && (makesArray(before) || Instructions.writesElement(before));
    }

    private static boolean makesArray(int opcode) {
        return opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY;
    }

    private static int opcodeAt(AbstractInsnNode from, int distance) {
        AbstractInsnNode at = Instructions.step(from, distance);
        return at == null ? -1 : at.getOpcode();
    }
}
