package dev.mutastic.core.testing;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;

/**
 * Packs the package {@code shop}. The class {@code Library} is relocated, and {@code Changed} gets
 * other code, as if it had been edited since.
 */
public final class ShadedJar {
    private ShadedJar() {}

    public static void write(Path classes, Path jar) throws IOException {
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                Stream<Path> files = Files.list(classes.resolve("shop"))) {
            for (Path file : files.toList()) {
                byte[] bytes = packed(Files.readAllBytes(file));
                out.putNextEntry(new JarEntry(new ClassReader(bytes).getClassName() + ".class"));
                out.write(bytes);
            }
        }
    }

    private static byte[] packed(byte[] compiled) {
        ClassNode node = new ClassNode();
        new ClassReader(compiled).accept(node, 0);
        if (node.name.equals("shop/Changed")) {
            node.methods.forEach(method -> method.instructions.insert(new InsnNode(Opcodes.NOP)));
        } else if (!new String(compiled, StandardCharsets.ISO_8859_1).contains("shop/Library")) {
            return compiled;
        }
        ClassWriter writer = new ClassWriter(0);
        node.accept(
                new ClassRemapper(
                        writer, new SimpleRemapper(Opcodes.ASM9, "shop/Library", "shop/Shaded")));
        return writer.toByteArray();
    }
}
