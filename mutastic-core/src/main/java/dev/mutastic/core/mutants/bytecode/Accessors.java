package dev.mutastic.core.mutants.bytecode;

import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Sees through {@code access$000}: the methods by which, before Java 11, nested classes reach each
 * other's private members.
 */
final class Accessors {
    private Accessors() {}

    /** The call or field access that the instruction stands for; mostly itself. */
    static AbstractInsnNode target(CompiledClass from, AbstractInsnNode instruction) {
        if (!(instruction instanceof MethodInsnNode call) || !call.name.startsWith("access$")) {
            return instruction;
        }
        CompiledClass owner = from.neighbour(call.owner);
        MethodNode accessor =
                owner == null ? null : Methods.find(owner.node(), call.name, call.desc);
        if (accessor != null && Methods.isSynthetic(accessor)) {
            for (AbstractInsnNode at = accessor.instructions.getLast();
                    at != null;
                    at = at.getPrevious()) {
                if (at instanceof MethodInsnNode || at instanceof FieldInsnNode) {
                    return at;
                }
            }
        }
        return instruction;
    }
}
