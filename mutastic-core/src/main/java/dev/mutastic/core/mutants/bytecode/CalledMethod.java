package dev.mutastic.core.mutants.bytecode;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The method with code that a call names, in the caller's own module. An override may run instead.
 */
public record CalledMethod(CompiledClass owner, MethodNode method) {
    public static @Nullable CalledMethod of(CompiledClass from, MethodInsnNode call) {
        for (CompiledClass type = from.neighbour(call.owner);
                type != null;
                type = type.superclass()) {
            MethodNode method = Methods.find(type.node(), call.name, call.desc);
            if (method != null) {
                return method.instructions.size() == 0 ? null : new CalledMethod(type, method);
            }
        }
        return null;
    }

    public boolean isPrivate() {
        return (method.access & Opcodes.ACC_PRIVATE) != 0;
    }

    /** Whether it is the {@code compareTo} of a class whose objects may be equal. */
    public boolean isComparisonOfValues() {
        return method.name.equals("compareTo")
                && method.desc.endsWith(";)I")
                && !Methods.isStatic(method)
                && Type.getArgumentCount(method.desc) == 1
                && Methods.find(owner.node(), "equals", "(Ljava/lang/Object;)Z") != null;
    }

    /** At its first instruction. */
    public Site start() {
        return new Site(owner, method, Instructions.real(method.instructions.getFirst()));
    }
}
