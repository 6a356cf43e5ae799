package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Tells field initialisers and initialiser blocks from the constructors that the compiler copies
 * them into: their lines lie outside the constructor's own.
 */
final class FieldInitialisers {
    private FieldInitialisers() {}

    static boolean contain(Site site) {
        MethodNode method = site.method();
        if (!method.name.equals("<init>")
                || "java/lang/Record".equals(site.owner().node().superName)) {
            return false;
        }
        int line = site.classLine();
        AbstractInsnNode first = Instructions.next(method.instructions.getFirst());
        int start = first == null ? 0 : site.at(first).classLine();
        // What a tool puts before the constructor's own code has no line.
        if (start == 0 && !site.owner().isKotlin()) {
            start = Methods.firstLine(method);
        }
        return (line > 0 && line < start) || line > lastLine(site);
    }

    /** The closing brace's line; or, for a constructor that ends by throwing, that statement's. */
    private static int lastLine(Site site) {
        return site.at(site.method().instructions.getLast()).classLine();
    }
}
