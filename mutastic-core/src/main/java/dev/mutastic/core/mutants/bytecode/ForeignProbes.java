package dev.mutastic.core.mutants.bytecode;

import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Tells the {@code probes[7] = true} that a coverage tool adds, which would else be mistaken for an
 * assignment or a number on the same line.
 */
public final class ForeignProbes {
    private ForeignProbes() {}

    public static boolean include(Site site) {
        // A probe is four instructions, on an array that the method asks for as it starts.
        AbstractInsnNode start = Methods.first(site.method());
        String source =
                start instanceof MethodInsnNode call
                        ? call.name
                        : start instanceof LdcInsnNode load
                                        && load.cst instanceof ConstantDynamic constant
                                ? constant.getName()
                                : "";
        if (!source.startsWith("$")) {
            return false;
        }
        for (int distance = 0; distance < 4; distance++) {
            AbstractInsnNode write = Instructions.step(site.instruction(), distance);
            if (write != null
                    && write.getOpcode() == Opcodes.BASTORE
                    && Instructions.step(write, -3) instanceof VarInsnNode array
                    && array.getOpcode() == Opcodes.ALOAD
                    && Locals.name(site.method(), array.var, array) == null
                    && site.flow().alwaysTakes(write, maker -> maker == start)) {
                return true;
            }
        }
        return false;
    }
}
