package dev.mutastic.server.compile;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.ParameterNode;

/**
 * What a class file says of where it comes from.
 *
 * @param source its source file's path from a source root, if folders follow packages
 * @param packages those of the classes that it names
 */
record ClassOutline(String source, Set<String> packages) {
    private static final int CLASS_TAG = 7;
    private static final int HIDDEN = Opcodes.ACC_SYNTHETIC | Opcodes.ACC_PRIVATE;

    /** A resource may be named like a class file. It has no source. */
    static ClassOutline of(byte[] bytes) {
        try {
            ClassReader reader = new ClassReader(bytes);
            ClassNode type = new ClassNode();
            reader.accept(type, ClassReader.SKIP_CODE);
            Set<String> packages = new HashSet<>();
            char[] buffer = new char[reader.getMaxStringLength()];
            for (int item = 1; item < reader.getItemCount(); item++) {
                int at = reader.getItem(item);
                if (at > 0 && reader.readByte(at - 1) == CLASS_TAG) {
                    packages.add(packageOf(reader.readUTF8(at, buffer)));
                }
            }
            return new ClassOutline(packageOf(type.name) + type.sourceFile, packages);
        } catch (RuntimeException noClass) {
            return new ClassOutline("", Set.of());
        }
    }

    /**
     * All of the class that can bear on how another source file compiles. Empty for a class that no
     * other file can name.
     */
    static byte[] declarations(byte[] bytes) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.SKIP_FRAMES);
        if (type.outerClass != null || (type.access & Opcodes.ACC_SYNTHETIC) != 0) {
            return new byte[0];
        }
        type.nestMembers = null;
        type.innerClasses.removeIf(
                inner -> !type.name.equals(inner.name) && !type.name.equals(inner.outerName));
        // A private field stays, since it hides an inherited one.
        type.fields.removeIf(field -> (field.access & Opcodes.ACC_SYNTHETIC) != 0);
        type.methods.removeIf(
                method -> (method.access & HIDDEN) != 0 || method.name.equals("<clinit>"));
        type.methods.forEach(ClassOutline::dropBody);
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        return writer.toByteArray();
    }

    /** The names of parameters stay, since annotation processors read them. */
    private static void dropBody(MethodNode method) {
        int self = (method.access & Opcodes.ACC_STATIC) == 0 ? 0 : 1;
        int slots = (Type.getArgumentsAndReturnSizes(method.desc) >> 2) - self;
        if (method.parameters == null && method.localVariables != null) {
            method.parameters =
                    method.localVariables.stream()
                            .filter(variable -> variable.index < slots)
                            .sorted(Comparator.comparingInt(variable -> variable.index))
                            .map(variable -> new ParameterNode(variable.name, 0))
                            .toList();
        }
        method.instructions.clear();
    }

    private static String packageOf(String internalName) {
        return internalName.substring(0, internalName.lastIndexOf('/') + 1);
    }
}
