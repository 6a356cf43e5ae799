package dev.mutastic.core.mutants.bytecode;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Knows the {@code StringBuilder} calls that {@code "a" + b} is compiled to before Java 9. */
public final class Concatenations {
    private Concatenations() {}

    /**
     * Whether the site is an append in {@code new StringBuilder().append(a).append(b).toString()}.
     * The same chain written by hand cannot be told from the compiler's.
     */
    public static boolean include(Site site) {
        if (!isBuilderCall(site.instruction(), "append")) {
            return false;
        }
        DataFlow flow = site.flow();
        AbstractInsnNode first = site.instruction();
        while (isBuilderCall(first, "append")) {
            first = site.at(first).operand(0);
            if (first == null) {
                return false;
            }
        }
        AbstractInsnNode last = site.instruction();
        while (isBuilderCall(last, "append") && flow.users(last).size() == 1) {
            last = flow.users(last).get(0);
        }
        return isSpilled(first, site.method())
                || (first.getOpcode() == Opcodes.NEW
                        && (isBuilderCall(last, "toString") || isSpilled(last, site.method())));
    }

    /** Around a {@code try} in an operand, compilers keep the builder in a nameless variable. */
    private static boolean isSpilled(AbstractInsnNode instruction, MethodNode method) {
        return instruction instanceof VarInsnNode variable
                && method.localVariables != null
                && !method.localVariables.isEmpty()
                && Locals.name(method, variable.var, variable) == null;
    }

    private static boolean isBuilderCall(AbstractInsnNode instruction, String name) {
        return instruction instanceof MethodInsnNode call
                && call.name.equals(name)
                && call.owner.startsWith("java/lang/StringBu");
    }
}
