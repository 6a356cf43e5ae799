package dev.mutastic.core.mutants.bytecode;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The classes of the JDK and of a class path, read when first asked for and never loaded. */
public final class ClassPath {
    private final List<Path> roots;
    private final Predicate<String> withCode;
    private final Map<String, Optional<ClassNode>> nodes = new ConcurrentHashMap<>();
    private final Map<String, Set<String>> ancestors = new ConcurrentHashMap<>();
    private final Map<Path, Set<String>> jarEntries = new ConcurrentHashMap<>();

    /** Reads declarations alone. */
    public ClassPath(List<CompiledClass> main, List<Path> roots) {
        this(main, roots, name -> false);
    }

    /**
     * @param withCode tells the classes, by internal name, whose methods' code is wanted too
     */
    public ClassPath(List<CompiledClass> main, List<Path> roots, Predicate<String> withCode) {
        this.roots = roots;
        this.withCode = withCode;
        main.forEach(each -> nodes.put(each.node().name, Optional.of(each.node())));
    }

    /** Null if the class is missing or cannot be read. */
    public @Nullable ClassNode find(String internalName) {
        return nodes.computeIfAbsent(internalName, this::read).orElse(null);
    }

    /** The class itself, its superclasses from the nearest, then its interfaces. */
    public Set<String> ancestors(String internalName) {
        return ancestors.computeIfAbsent(internalName, key -> Supertypes.upFrom(key, this::find));
    }

    public boolean extendsType(String internalName, String ancestor) {
        return ancestors(internalName).contains(ancestor);
    }

    /** The nearest declaration of the method that a call names; null if it is not found. */
    public @Nullable MethodNode declarationOf(MethodInsnNode call) {
        for (String name : ancestors(call.owner)) {
            ClassNode owner = find(name);
            MethodNode method = owner == null ? null : Methods.find(owner, call.name, call.desc);
            if (method != null) {
                return method;
            }
        }
        return null;
    }

    public static String packageOf(String internalName) {
        return internalName.substring(0, internalName.lastIndexOf('/') + 1);
    }

    /** The name after the package and any outer classes. */
    public String simpleName(String internalName) {
        return new Nesting(this::find).simpleName(internalName);
    }

    /** As an import names it. */
    public String qualifiedName(String internalName) {
        return packageOf(internalName).replace('/', '.')
                + new Nesting(this::find).inSource(internalName);
    }

    private Optional<ClassNode> read(String internalName) {
        try {
            byte[] bytes = bytes(internalName + ".class");
            if (bytes == null) {
                return Optional.empty();
            }
            ClassNode node = new ClassNode();
            new ClassReader(bytes)
                    .accept(
                            node,
                            withCode.test(internalName)
                                    ? ClassReader.SKIP_FRAMES
                                    : ClassReader.SKIP_CODE);
            // A file system may ignore case.
            return Optional.of(node).filter(each -> each.name.equals(internalName));
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return Optional.empty();
        }
    }

    private byte @Nullable [] bytes(String file) throws IOException {
        try (InputStream jdk = ClassLoader.getPlatformClassLoader().getResourceAsStream(file)) {
            if (jdk != null) {
                return jdk.readAllBytes();
            }
        }
        for (Path root : roots) {
            if (Files.isDirectory(root)) {
                if (Files.isRegularFile(root.resolve(file))) {
                    return Files.readAllBytes(root.resolve(file));
                }
            } else if (jarEntries.computeIfAbsent(root, ClassPath::entries).contains(file)) {
                try (ZipFile jar = new ZipFile(root.toFile())) {
                    return jar.getInputStream(jar.getEntry(file)).readAllBytes();
                }
            }
        }
        return null;
    }

    private static Set<String> entries(Path file) {
        try (ZipFile jar = new ZipFile(file.toFile())) {
            return jar.stream().map(ZipEntry::getName).collect(Collectors.toSet());
        } catch (IOException notAJar) {
            return Set.of();
        }
    }
}
