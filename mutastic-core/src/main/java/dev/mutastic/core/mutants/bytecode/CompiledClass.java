package dev.mutastic.core.mutants.bytecode;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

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
    private final boolean kotlin;
    private final SourceMap sourceMap;
    private final Map<String, CompiledClass> module;
    private final Map<MethodNode, DataFlow> flows = new ConcurrentHashMap<>();
    private @Nullable Map<MethodNode, List<Site>> privateCalls;
    private volatile @Nullable PackageUses packageUses;

    /** A class on its own, which knows no others. */
    public CompiledClass(Path file, byte[] bytes) {
        this(file, bytes, Map.of());
    }

    CompiledClass(Path file, byte[] bytes, Map<String, CompiledClass> module) {
        this.module = module;
        this.file = file;
        this.bytes = bytes;
        this.node = parse(bytes);
        this.kotlin =
                node.visibleAnnotations != null
                        && node.visibleAnnotations.stream()
                                .anyMatch(each -> each.desc.equals("Lkotlin/Metadata;"));
        this.sourceMap = new SourceMap(node.sourceDebug);
    }

    /** The one way to read a class, so that instruction indexes mean the same everywhere. */
    public static ClassNode parse(byte[] bytes) {
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(node, ClassReader.EXPAND_FRAMES);
        return node;
    }

    /** How the class is nested in another; null if it is top-level. */
    public static @Nullable InnerClassNode nesting(ClassNode node) {
        for (InnerClassNode inner : node.innerClasses) {
            if (inner.name.equals(node.name)) {
                return inner;
            }
        }
        return null;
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

    /** The class of the same module that has this internal name, if there is one. */
    public @Nullable CompiledClass neighbour(String internalName) {
        return internalName.equals(node.name) ? this : module.get(internalName);
    }

    /** Null if it is not in the same module. */
    public @Nullable CompiledClass superclass() {
        return node.superName == null ? null : module.get(node.superName);
    }

    /**
     * Every call to one of its methods; none unless that is private, and all its callers are known.
     */
    public synchronized List<Site> privateCalls(MethodNode method) {
        if ((method.access & Opcodes.ACC_PRIVATE) == 0) {
            return List.of();
        } else if (privateCalls == null) {
            privateCalls = PrivateCalls.of(this);
        }
        return privateCalls.getOrDefault(method, List.of());
    }

    public boolean isKotlin() {
        return kotlin;
    }

    /** Whether its source is neither Java nor Kotlin: Scala or Groovy, for example. */
    public boolean isInOtherLanguage() {
        String source = node.sourceFile;
        return !kotlin && source != null && !source.endsWith(".java") && !source.endsWith(".kt");
    }

    /** Whether Kotlin made it by copying an object or a lambda out of an inline function. */
    public boolean isInlinedCopy() {
        return kotlin && node.name.contains("$inlined$");
    }

    public SourceMap sourceMap() {
        return sourceMap;
    }

    DataFlow flowOf(MethodNode method) {
        return flows.computeIfAbsent(
                method,
                key -> {
                    try {
                        return new DataFlow(node.name, key);
                    } catch (AnalyzerException e) {
                        throw CompiledClasses.corrupt(file, e);
                    }
                });
    }

    /** Without the package: {@code Outer.Inner}. */
    public String nameInSource() {
        return Nesting.around(this).inSource(node.name);
    }

    /** The binary name: {@code com.example.Outer$Inner}. */
    public String name() {
        return node.name.replace('/', '.');
    }

    /** How the module's classes of the same package use each other's members. */
    public PackageUses packageUses() {
        PackageUses uses = packageUses;
        if (uses == null) {
            String prefix = node.name.substring(0, node.name.lastIndexOf('/') + 1);
            List<CompiledClass> classes = new ArrayList<>(List.of(this));
            for (CompiledClass type : module.values()) {
                String name = type.node.name;
                if (!name.equals(node.name)
                        && name.startsWith(prefix)
                        && name.indexOf('/', prefix.length()) < 0) {
                    classes.add(type);
                }
            }
            uses = new PackageUses(prefix, classes);
            for (CompiledClass type : classes) {
                type.packageUses = uses;
            }
        }
        return uses;
    }
}
