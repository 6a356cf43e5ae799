package dev.mutastic.core.bytecode;

import java.nio.file.Path;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/**
 * One class file of the project.
 *
 * <p>The tree is read with {@link #parse}, is shared between threads, and is never changed: whoever
 * rewrites the class parses {@link #bytes()} again, and finds instructions by their index.
 */
public final class CompiledClass {
    private final Path file;
    private final byte[] bytes;
    private final ClassNode node;

    public CompiledClass(Path file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
        this.node = parse(bytes);
    }

    /** The one way to read a class, so that instruction indexes mean the same everywhere. */
    public static ClassNode parse(byte[] bytes) {
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(node, ClassReader.EXPAND_FRAMES);
        return node;
    }

    public Path file() {
        return file;
    }

    public byte[] bytes() {
        return bytes;
    }

    public ClassNode node() {
        return node;
    }

    /** The binary name: {@code com.example.Outer$Inner}. */
    public String name() {
        return node.name.replace('/', '.');
    }
}
