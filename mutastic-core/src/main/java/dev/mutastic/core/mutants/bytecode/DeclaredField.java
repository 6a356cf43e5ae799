package dev.mutastic.core.mutants.bytecode;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/** The field that an instruction names, in the same module. */
public record DeclaredField(CompiledClass owner, FieldNode field) {
    public static @Nullable DeclaredField of(CompiledClass from, FieldInsnNode access) {
        for (CompiledClass type = from.neighbour(access.owner);
                type != null;
                type = type.superclass()) {
            for (FieldNode field : type.node().fields) {
                if (field.name.equals(access.name) && field.desc.equals(access.desc)) {
                    return new DeclaredField(type, field);
                }
            }
            // An interface's constant comes before the superclass's field.
            if (access.getOpcode() == Opcodes.GETSTATIC && !type.node().interfaces.isEmpty()) {
                return null;
            }
        }
        return null;
    }

    public boolean has(int flag) {
        return (field.access & flag) != 0;
    }
}
