package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Site;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/** Looks fields up. */
final class DeclaredFields {
    private DeclaredFields() {}

    /** Null unless the site's own class declares the field. */
    static @Nullable FieldNode declaration(Site site, FieldInsnNode access) {
        ClassNode owner = site.owner().node();
        for (FieldNode field : owner.fields) {
            if (owner.name.equals(access.owner) && field.name.equals(access.name)) {
                return field;
            }
        }
        return null;
    }
}
