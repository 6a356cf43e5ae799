package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** What holds for the members that Lombok writes, whether or not it marks them. */
public final class Lombok {
    public static final String REASON = "member that Lombok wrote";

    private Lombok() {}

    /**
     * Whether the site, in a member that Lombok wrote, is a field's own initialiser. Those end up
     * in constructors, in lazy getters and, with {@code @Builder.Default}, in methods of their own.
     */
    public static boolean hasMovedHere(Site site) {
        MethodNode method = site.method();
        return method.name.startsWith("$default$")
                || (method.name.equals("<init>") && site.line() != Methods.firstLine(method))
                || isLazyValue(site);
    }

    /** A lazy getter works its value out between its second null test and a store to a local. */
    private static boolean isLazyValue(Site site) {
        int nullTests = 0;
        boolean locked = false;
        for (AbstractInsnNode at : site.method().instructions) {
            if (at == site.instruction()) {
                return locked && nullTests > 0;
            } else if (at instanceof VarInsnNode store && isActualValue(site, store)) {
                return false;
            }
            nullTests += locked && at.getOpcode() == Opcodes.IFNONNULL ? 1 : 0;
            locked |= at.getOpcode() == Opcodes.MONITORENTER;
        }
        return false;
    }

    private static boolean isActualValue(Site site, VarInsnNode store) {
        return "actualValue".equals(Locals.name(site.method(), store.var, store));
    }
}
