package dev.mutastic.core.mutants.skip.kotlin;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Knows how a {@code when} finds its branch: by a table for enums, by hash code for strings. */
final class Whens {
    private Whens() {}

    static boolean isDispatch(Site site) {
        AbstractInsnNode at = site.instruction();
        if (Instructions.isSwitch(at)) {
            return NearbyCode.makers(site, at).anyMatch(maker -> isHash(maker) || isMapped(maker));
        } else if (NearbyCode.is(at, Opcodes.IFNONNULL)) {
            // A null subject is given the number -1, and jumps past the table.
            return isTable(Instructions.step(at, 4));
        } else if (NearbyCode.isConstant(at)) {
            return isTable(Instructions.step(at, 2)) || isMapped(Instructions.step(at, -1));
        } else if (NearbyCode.is(at, Opcodes.IFEQ) || NearbyCode.is(at, Opcodes.IFNE)) {
            return confirmsHash(site, Instructions.step(at, -1));
        }
        return confirmsHash(site, at) || (isHash(at) && feedsSwitch(site, at));
    }

    private static boolean isHash(AbstractInsnNode at) {
        return at instanceof MethodInsnNode call
                && call.owner.equals("java/lang/String")
                && call.name.equals("hashCode");
    }

    private static boolean isTable(@Nullable AbstractInsnNode at) {
        return at instanceof FieldInsnNode field && field.name.startsWith("$EnumSwitchMapping$");
    }

    private static boolean isMapped(@Nullable AbstractInsnNode at) {
        return NearbyCode.is(at, Opcodes.IALOAD)
                && NearbyCode.calls(Instructions.step(at, -1), "ordinal");
    }

    private static boolean feedsSwitch(Site site, @Nullable AbstractInsnNode at) {
        return at != null && site.flow().users(at).stream().anyMatch(Instructions::isSwitch);
    }

    /** The source's own {@code ==} is another call, and its {@code equals} has a named receiver. */
    private static boolean confirmsHash(Site site, @Nullable AbstractInsnNode at) {
        return NearbyCode.calls(at, "equals")
                && NearbyCode.is(Instructions.step(at, -1), Opcodes.LDC)
                && Instructions.step(at, -2) instanceof VarInsnNode subject
                && Instructions.in(site.method())
                        .anyMatch(
                                hash ->
                                        isHash(hash)
                                                && feedsSwitch(site, hash)
                                                && Instructions.step(hash, -1)
                                                        instanceof VarInsnNode load
                                                && load.var == subject.var);
    }
}
