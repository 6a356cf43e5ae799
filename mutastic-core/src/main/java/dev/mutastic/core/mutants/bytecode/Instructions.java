package dev.mutastic.core.mutants.bytecode;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.util.Printer;

/** Small questions about instructions. Labels, frames and line numbers do not count as such. */
public final class Instructions {
    private Instructions() {}

    public static @Nullable AbstractInsnNode next(AbstractInsnNode from) {
        AbstractInsnNode at = from.getNext();
        while (at != null && at.getOpcode() < 0) {
            at = at.getNext();
        }
        return at;
    }

    public static @Nullable AbstractInsnNode previous(AbstractInsnNode from) {
        AbstractInsnNode at = from.getPrevious();
        while (at != null && at.getOpcode() < 0) {
            at = at.getPrevious();
        }
        return at;
    }

    public static String name(int opcode) {
        return Printer.OPCODES[opcode];
    }

    public static boolean isConditionalJump(int opcode) {
        return (opcode >= Opcodes.IFEQ && opcode <= Opcodes.IF_ACMPNE)
                || opcode == Opcodes.IFNULL
                || opcode == Opcodes.IFNONNULL;
    }

    public static boolean returnsValue(int opcode) {
        return opcode >= Opcodes.IRETURN && opcode <= Opcodes.ARETURN;
    }

    public static boolean writesElement(int opcode) {
        return opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE;
    }

    public static boolean isSwitch(@Nullable AbstractInsnNode instruction) {
        return instruction != null
                && (instruction.getOpcode() == Opcodes.TABLESWITCH
                        || instruction.getOpcode() == Opcodes.LOOKUPSWITCH);
    }

    /** The constant that the instruction pushes, unless it pushes {@code null} or no constant. */
    public static @Nullable Object constant(@Nullable AbstractInsnNode instruction) {
        if (instruction == null) {
            return null;
        }
        int opcode = instruction.getOpcode();
        if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
            return opcode - Opcodes.ICONST_0;
        }
        return switch (opcode) {
            case Opcodes.LCONST_0, Opcodes.LCONST_1 -> Long.valueOf(opcode - Opcodes.LCONST_0);
            case Opcodes.FCONST_0, Opcodes.FCONST_1, Opcodes.FCONST_2 ->
                    Float.valueOf(opcode - Opcodes.FCONST_0);
            case Opcodes.DCONST_0, Opcodes.DCONST_1 -> Double.valueOf(opcode - Opcodes.DCONST_0);
            case Opcodes.BIPUSH, Opcodes.SIPUSH ->
                    Integer.valueOf(((IntInsnNode) instruction).operand);
            case Opcodes.LDC -> ((LdcInsnNode) instruction).cst;
            default -> null;
        };
    }

    /** Drops a value of this type from the stack. */
    public static AbstractInsnNode pop(Type type) {
        return new InsnNode(type.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP);
    }
}
