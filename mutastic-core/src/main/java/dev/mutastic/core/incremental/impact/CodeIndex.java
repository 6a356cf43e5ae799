package dev.mutastic.core.incremental.impact;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/**
 * A module's compiled code and resources, with hashes in which no path, line number or local name
 * plays a part. Classes go by binary name, and methods by keys such as {@code a.B#size()I}.
 */
public final class CodeIndex {
    private final Map<String, ClassCode> classes = new HashMap<>();
    private final Map<String, String> resources = new TreeMap<>();
    private final Set<String> services = new HashSet<>();

    private CodeIndex() {}

    /** Each root is a folder or a jar, and may be missing. */
    public static CodeIndex of(Path mainClasses, Path testClasses, List<Path> otherRoots) {
        CodeIndex index = new CodeIndex();
        Stream.concat(Stream.of(mainClasses, testClasses), otherRoots.stream())
                .distinct()
                .forEach(
                        root ->
                                RootFiles.forEach(
                                        root,
                                        (name, bytes) ->
                                                index.add(name, bytes, root.equals(mainClasses))));
        return index;
    }

    /** The module, and whatever else of the project these suites load. */
    public static CodeIndex of(ModuleLayout layout, List<TestSetup> setups) {
        return of(
                layout.classes(),
                layout.testClasses(),
                setups.stream().flatMap(CodeIndex::rootsOf).toList());
    }

    /** A folder on the class path is another module of the build. */
    private static Stream<Path> rootsOf(TestSetup setup) {
        return Stream.concat(
                setup.projectRoots().stream(),
                setup.classPath().stream().filter(Files::isDirectory));
    }

    /** What to store, for {@link #changedSince}. Jackson reads and writes it as it is. */
    public CodeHashes hashes() {
        Map<String, CodeHashes.OfClass> hashes = new TreeMap<>();
        classes.forEach((name, code) -> hashes.put(name, code.hashes()));
        return new CodeHashes(hashes, Map.copyOf(resources));
    }

    public CodeChanges changedSince(CodeHashes older) {
        return new CodeChanges(older, this);
    }

    /** The key of a method or, for a lambda, those of the methods that hold it. */
    public List<String> keysOf(String className, String name, String descriptor) {
        String signature = name + descriptor;
        ClassCode code = classes.get(className);
        if (code == null || code.methods().containsKey(signature)) {
            return List.of(className + "#" + signature);
        }
        return code.methods().entrySet().stream()
                .filter(method -> method.getValue().lambdas().contains(signature))
                .map(method -> className + "#" + method.getKey())
                .sorted()
                .toList();
    }

    /** The class in a method's key or a test's name. */
    static String classOf(String key) {
        int end = key.indexOf('#');
        return end < 0 ? key : key.substring(0, end);
    }

    Map<String, ClassCode> classes() {
        return classes;
    }

    Optional<MethodCode> method(String key) {
        return Optional.ofNullable(classes.get(classOf(key)))
                .map(code -> code.methods().get(key.substring(key.indexOf('#') + 1)));
    }

    boolean isScanned(String name) {
        return classes.containsKey(name) && classes.get(name).annotated();
    }

    /** The classes that a service loader finds, though no code names them. */
    Set<String> services() {
        return services;
    }

    private void add(String name, byte[] bytes, boolean main) {
        ClassNode node = classIn(name, bytes).orElse(null);
        String className = node == null ? "" : node.name.replace('/', '.');
        if (node != null && !classes.containsKey(className)) {
            classes.put(className, ClassCode.of(node, main));
            return;
        }
        // So is a class of which there are two: either may be the one that is loaded.
        resources.merge(name, Sha.of(bytes), String::concat);
        if (name.startsWith("META-INF/services/") || name.equals("junit-platform.properties")) {
            services.addAll(List.of(new String(bytes, StandardCharsets.UTF_8).split("[\\s=,#]+")));
        }
    }

    private static Optional<ClassNode> classIn(String name, byte[] bytes) {
        if (!name.endsWith(".class") || name.endsWith("-info.class")) {
            return Optional.empty();
        }
        try {
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, ClassReader.SKIP_FRAMES);
            return Optional.of(node).filter(found -> name.equals(found.name + ".class"));
        } catch (RuntimeException notAClass) {
            return Optional.empty();
        }
    }
}
