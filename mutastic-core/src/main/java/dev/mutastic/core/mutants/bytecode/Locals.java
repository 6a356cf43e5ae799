package dev.mutastic.core.mutants.bytecode;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/** The names of local variables, where the class file has them. */
public final class Locals {
    private Locals() {}

    /** The name of the slot that the instruction uses; null for one of the compiler's own. */
    public static @Nullable String name(MethodNode method, int slot, AbstractInsnNode instruction) {
        LocalVariableNode local = find(method, slot, instruction);
        return local == null ? null : local.name;
    }

    /** The same, with the variable's type. */
    public static @Nullable LocalVariableNode find(
            MethodNode method, int slot, AbstractInsnNode instruction) {
        if (method.localVariables == null) {
            return null;
        }
        InsnList code = method.instructions;
        int index = code.indexOf(instruction);
        for (LocalVariableNode local : method.localVariables) {
            // A variable's range starts just after its first store.
            if (local.index == slot
                    && code.indexOf(local.start) <= index + 1
                    && index < code.indexOf(local.end)) {
                return local;
            }
        }
        return null;
    }
}
