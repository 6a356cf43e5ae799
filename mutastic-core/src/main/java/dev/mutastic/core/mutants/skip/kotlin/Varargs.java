package dev.mutastic.core.mutants.skip.kotlin;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Knows the array into which a call's {@code vararg} arguments are packed. */
final class Varargs {
    private Varargs() {}

    static boolean isPacking(Site site) {
        AbstractInsnNode at = site.instruction();
        if (Instructions.writesElement(site.opcode())) {
            return site.flow().alwaysTakes(at, array -> makesHiddenArray(site, array))
                    && site.flow().operands(at).get(0).stream()
                            .allMatch(load -> NearbyCode.isHidden(site, load));
        }
        return makesHiddenArray(site, at);
    }

    private static boolean makesHiddenArray(Site site, AbstractInsnNode at) {
        return (NearbyCode.is(at, Opcodes.NEWARRAY) || NearbyCode.is(at, Opcodes.ANEWARRAY))
                && NearbyCode.isHidden(site, Instructions.step(at, 1));
    }
}
