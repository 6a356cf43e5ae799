package dev.mutastic.core.incremental.impact;

import dev.mutastic.core.incremental.impact.ProjectPart.Body;
import dev.mutastic.core.incremental.impact.ProjectPart.Declarations;
import dev.mutastic.core.incremental.impact.ProjectPart.Wildcard;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/**
 * A module's compiled code and resources, with hashes in which no path, line number or local name
 * plays a part. Classes go by binary name.
 */
public final class CodeIndex {
    private static final Pattern KEEPS_NOTHING =
            Pattern.compile("(org\\.junit|junit|org\\.testng|kotlin|org\\.jetbrains)\\.");

    private final Map<String, ClassCode> classes = new HashMap<>();
    private final Map<String, Long> resources = new TreeMap<>();
    private final Set<String> services = new HashSet<>();

    private CodeIndex() {}

    /** Each root is a folder or a jar, and may be missing. */
    public static CodeIndex of(
            List<Path> mainClasses, List<Path> testClasses, List<Path> otherRoots) {
        CodeIndex index = new CodeIndex();
        Stream.of(mainClasses, testClasses, otherRoots)
                .flatMap(List::stream)
                .distinct()
                .forEach(
                        root ->
                                RootFiles.forEach(
                                        root,
                                        (name, bytes) ->
                                                index.add(
                                                        name, bytes, mainClasses.contains(root))));
        return index;
    }

    /** The module, and whatever else of the project these suites load. */
    public static CodeIndex of(ModuleLayout layout, List<TestSetup> setups) {
        return of(
                layout.classes(),
                layout.testClasses(),
                setups.stream().flatMap(setup -> setup.projectRoots().stream()).toList());
    }

    /** One hash of all code and resources, but for what {@link TrackedResources} hold. */
    public long hash() {
        return Hashes.then(
                hashes().values().stream().mapToLong(Long::longValue).sum(), discoverable().hash());
    }

    /** The hash of each part of the code, by its key. */
    SortedMap<String, Long> hashes() {
        SortedMap<String, Long> hashes = new TreeMap<>();
        classes.forEach((name, code) -> hashes.put(name, Hashes.ofAll(name, code.hash())));
        hashes.put(
                Wildcard.ALL_DECLARATIONS.key(),
                hashes.values().stream().mapToLong(Long::longValue).sum());
        classes.forEach(
                (name, code) ->
                        code.methods()
                                .forEach(
                                        (signature, method) ->
                                                hashes.put(
                                                        new Body(name, signature).key(),
                                                        Hashes.ofAll(
                                                                name, signature, method.hash()))));
        hashes.put(
                Wildcard.ALL_CODE.key(), hashes.values().stream().mapToLong(Long::longValue).sum());
        hashes.put(Wildcard.LIBRARIES.key(), 0L);
        return hashes;
    }

    Discoverable discoverable() {
        Map<String, Long> annotated = new HashMap<>();
        classes.forEach((name, code) -> annotated.put(name, code.discoverable()));
        annotated.values().removeIf(hash -> hash == 0);
        return new Discoverable(resources, annotated);
    }

    /** The method's own part or, for a lambda, that of a method that holds it. */
    Optional<Body> bodyOf(String className, String signature) {
        ClassCode code = classes.get(className);
        if (code == null || code.methods().containsKey(signature)) {
            return Optional.of(new Body(className, signature));
        }
        return code.methods().entrySet().stream()
                .filter(method -> method.getValue().lambdas().contains(signature))
                .map(Map.Entry::getKey)
                .sorted()
                .findFirst()
                .map(holder -> new Body(className, holder));
    }

    /**
     * What a part needs besides the methods that it is seen to call. Some may be outside the index.
     */
    Stream<ProjectPart> usedBy(ProjectPart part) {
        if (part instanceof Body body) {
            return Stream.concat(
                    Stream.of(new Declarations(body.className())),
                    method(body).stream().flatMap(method -> method.classes().stream()));
        }
        if (part instanceof Declarations type && classes.containsKey(type.className())) {
            ClassCode code = classes.get(type.className());
            return Stream.of(
                            code.supertypes(),
                            code.declared(),
                            List.of(new Body(type.className(), ClassCode.INITIALISER)),
                            mayBeHandedValues(code)
                                    ? List.of(Wildcard.LIBRARIES)
                                    : List.<ProjectPart>of())
                    .flatMap(Collection::stream);
        }
        return part == Wildcard.ALL_CODE ? Stream.of(Wildcard.LIBRARIES) : Stream.empty();
    }

    Map<String, ClassCode> classes() {
        return classes;
    }

    Optional<MethodCode> method(Body body) {
        return Optional.ofNullable(classes.get(body.className()))
                .map(code -> code.methods().get(body.signature()));
    }

    boolean hasInitialiser(String name) {
        return method(new Body(name, ClassCode.INITIALISER)).isPresent();
    }

    boolean isTestCode(String name) {
        return classes.containsKey(name) && !classes.get(name).main();
    }

    boolean isAnnotated(String name) {
        return classes.containsKey(name) && classes.get(name).annotated();
    }

    /** The classes that a service loader finds, though no code names them. */
    Set<String> services() {
        return services;
    }

    /**
     * A library's extension, runner or base class may give a test what it read for an earlier one.
     */
    private boolean mayBeHandedValues(ClassCode code) {
        return !code.main()
                && code.declared().stream()
                        .anyMatch(
                                part ->
                                        part instanceof Declarations type
                                                && !classes.containsKey(type.className())
                                                && !KEEPS_NOTHING
                                                        .matcher(type.className())
                                                        .lookingAt());
    }

    private void add(String name, byte[] bytes, boolean main) {
        ClassNode node = classIn(name, bytes).orElse(null);
        String className = node == null ? "" : node.name.replace('/', '.');
        if (node != null && !classes.containsKey(className)) {
            classes.put(className, ClassCode.of(node, main));
            return;
        }
        // The second copy of a class counts as a resource, since either copy may be loaded.
        resources.merge(name, TrackedResources.includes(name) ? 1 : Hashes.of(bytes), Hashes::then);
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
