package dev.mutastic.core.mutants.bytecode;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Adds code that never branches, and so needs no new frames, to the methods of a class. */
public final class MethodEdits {
    private MethodEdits() {}

    /**
     * A method that would grow too large stays as it is.
     *
     * @param edit is given each method that has code, and may be given it again in a new copy of
     *     the class
     */
    public static byte[] apply(byte[] bytes, BiConsumer<ClassNode, MethodNode> edit) {
        Set<String> tooLarge = new HashSet<>();
        while (true) {
            ClassNode node = CompiledClass.parse(bytes);
            for (MethodNode method : node.methods) {
                if (method.instructions.size() > 0
                        && !tooLarge.contains(method.name + method.desc)) {
                    edit.accept(node, method);
                }
            }
            try {
                ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
                node.accept(writer);
                return writer.toByteArray();
            } catch (MethodTooLargeException e) {
                if (!tooLarge.add(e.getMethodName() + e.getDescriptor())) {
                    return bytes;
                }
            }
        }
    }
}
