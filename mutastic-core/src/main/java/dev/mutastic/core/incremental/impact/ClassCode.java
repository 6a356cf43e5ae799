package dev.mutastic.core.incremental.impact;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * One class, as far as it can make a difference to a test.
 *
 * @param main whether it is code under test
 * @param hash of its {@link ProjectPart.Declarations}
 * @param discoverable a hash of what a framework may find by annotations, or 0 if there is nothing
 * @param supertypes the direct ones
 * @param declared the classes that its declarations name, which reflection can get to
 * @param methods by name and descriptor
 * @param annotated whether a framework may find it by an annotation on the class itself
 */
record ClassCode(
        boolean main,
        long hash,
        long discoverable,
        List<ProjectPart.Declarations> supertypes,
        Set<ProjectPart> declared,
        Map<String, MethodCode> methods,
        boolean annotated) {
    static final String INITIALISER = "<clinit>()V";

    /** Annotations by which nothing looks for classes, beyond the search for tests. */
    private static final Pattern INERT =
            Pattern.compile("L(java/lang|kotlin|org/junit|org/testng|org/jspecify|net/jqwik)/.*");

    /** Changes the node, which is of no use afterwards. */
    static ClassCode of(ClassNode node, boolean main) {
        Map<String, MethodCode> methods = methodsOf(node);
        keepDeclarations(node, methods.keySet());
        ClassWriter writer = new ClassWriter(0);
        Mentions declared = new Mentions();
        node.accept(new ClassRemapper(writer, declared));
        long outline = Hashes.of(writer.toByteArray());
        MethodCode initialiser = methods.get(INITIALISER);
        boolean scanned =
                node.visibleAnnotations != null
                        && node.visibleAnnotations.stream()
                                .anyMatch(each -> !INERT.matcher(each.desc).matches());
        long members = main ? AnnotatedMembers.hash(node, INERT) : 0;
        Set<ProjectPart> named = main ? heldBy(node) : declared.classes();
        if (node.methods.stream().anyMatch(method -> (method.access & Opcodes.ACC_NATIVE) != 0)) {
            named.add(ProjectPart.Wildcard.LIBRARIES);
        }
        return new ClassCode(
                main,
                Hashes.then(outline, initialiser == null ? 0 : initialiser.hash()),
                scanned ? outline : members,
                Stream.concat(Stream.ofNullable(node.superName), node.interfaces.stream())
                        .map(name -> new ProjectPart.Declarations(name.replace('/', '.')))
                        .toList(),
                named,
                methods,
                scanned);
    }

    /** Every class that it names, anywhere. */
    Stream<ProjectPart> named() {
        return Stream.concat(
                declared.stream(),
                methods.values().stream().flatMap(method -> method.classes().stream()));
    }

    private static Map<String, MethodCode> methodsOf(ClassNode node) {
        Map<String, MethodNode> lambdas = new HashMap<>();
        node.methods.stream()
                .filter(MethodCode::isLambda)
                .forEach(method -> lambdas.put(method.name + method.desc, method));
        Map<String, MethodCode> methods = new HashMap<>();
        Set<String> owned = new HashSet<>();
        for (MethodNode method : node.methods) {
            if (!MethodCode.isLambda(method)) {
                MethodCode code = MethodCode.of(node, method, lambdas);
                methods.put(method.name + method.desc, code);
                owned.addAll(code.lambdas());
            }
        }
        lambdas.forEach(
                (signature, method) -> {
                    if (!owned.contains(signature)) {
                        methods.put(signature, MethodCode.of(node, method, lambdas));
                    }
                });
        return methods;
    }

    /** Strips the code, the debug data, and members that the compiler adds only for some body. */
    private static void keepDeclarations(ClassNode node, Set<String> methods) {
        node.sourceFile = null;
        node.sourceDebug = null;
        node.nestMembers = null;
        node.attrs = null;
        node.visibleAnnotations = withoutLines(node.visibleAnnotations);
        node.invisibleAnnotations = withoutLines(node.invisibleAnnotations);
        node.innerClasses.removeIf(
                inner -> !inner.name.equals(node.name) && !node.name.equals(inner.outerName));
        node.innerClasses.sort(Comparator.comparing(inner -> inner.name));
        node.methods.removeIf(
                method ->
                        !methods.contains(method.name + method.desc)
                                || ((method.access & Opcodes.ACC_SYNTHETIC) != 0
                                        && method.name.startsWith("access$")));
        node.methods.sort(Comparator.comparing(method -> method.name + method.desc));
        node.methods.forEach(method -> method.instructions.clear());
    }

    private static @Nullable List<AnnotationNode> withoutLines(
            @Nullable List<AnnotationNode> annotations) {
        if (annotations == null) {
            return null;
        }
        List<AnnotationNode> kept = new ArrayList<>(annotations);
        kept.removeIf(each -> each.desc.startsWith("Lkotlin/") && each.desc.contains("Debug"));
        return kept;
    }

    /**
     * The classes that the declarations name, but not as a parameter or a result. Code that uses
     * such a value names its type itself, and counting them would tie every class to every other.
     */
    private static Set<ProjectPart> heldBy(ClassNode node) {
        node.innerClasses.clear();
        for (MethodNode method : node.methods) {
            if ((node.access & Opcodes.ACC_ANNOTATION) == 0) {
                // Annotations on parameters need their number to stay.
                method.desc = "(" + "I".repeat(Type.getArgumentCount(method.desc)) + ")V";
                method.signature = null;
            }
        }
        Mentions held = new Mentions();
        node.accept(new ClassRemapper(new ClassNode(), held));
        return held.classes();
    }
}
