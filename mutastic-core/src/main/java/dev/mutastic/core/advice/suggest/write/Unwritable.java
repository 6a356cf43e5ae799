package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import org.objectweb.asm.tree.ClassNode;

/** The target cannot spell something. The search meets thousands, so it has no stack trace. */
final class Unwritable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unwritable(String what) {
        super(what, null, false, false);
    }

    /** The class; a test cannot name one that is missing. */
    static ClassNode unlessFound(ClassPath classes, String internalName) {
        ClassNode node = classes.find(internalName);
        if (node == null) {
            throw new Unwritable(internalName);
        }
        return node;
    }
}
