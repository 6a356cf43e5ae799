package dev.mutastic.core.mutants.operator.library;

import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;

/** What the code does with a call's result, where that makes a change pointless. */
final class ResultUses {
    private ResultUses() {}

    /** As in {@code s.indexOf(c) >= 0} and {@code s.indexOf(c) == -1}. */
    static boolean onlyTellsIfFound(LibraryCall call) {
        AbstractInsnNode next = Instructions.next(call.node());
        if (next == null || !call.result().equals(Type.INT_TYPE)) {
            return false;
        }
        return next.getOpcode() == Opcodes.ICONST_M1
                ? isOneOf(
                        Instructions.next(next),
                        Opcodes.IF_ICMPEQ,
                        Opcodes.IF_ICMPNE,
                        Opcodes.IF_ICMPGT,
                        Opcodes.IF_ICMPLE)
                : isOneOf(next, Opcodes.IFLT, Opcodes.IFGE);
    }

    /** As in {@code compare(a, b) == 0}. */
    static boolean onlyTellsIfZero(LibraryCall call) {
        return isOneOf(Instructions.next(call.node()), Opcodes.IFEQ, Opcodes.IFNE);
    }

    private static boolean isOneOf(@Nullable AbstractInsnNode instruction, int... opcodes) {
        return instruction != null
                && Arrays.stream(opcodes).anyMatch(each -> each == instruction.getOpcode());
    }
}
