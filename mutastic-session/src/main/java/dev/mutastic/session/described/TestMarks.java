package dev.mutastic.session.described;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;

/** Tells from a class file and its supertypes whether it is a test of a framework. */
record TestMarks(LoadableFiles files) {
    private static final String RUN_WITH = "org/junit/runner/RunWith";
    private static final Pattern TEST_CASE =
            Pattern.compile("junit/framework/TestCase|groovy/(util|test)/GroovyTestCase");
    private static final Pattern OF_TESTNG =
            Pattern.compile(
                    "org/testng/annotations/(Test|Factory|(Before|After)(Suite|Test|Groups))");

    /** By Gradle's rule, for which a {@code suite} method alone is not enough. */
    boolean isJUnit4(ClassNode type) {
        return superclasses(type).stream()
                .anyMatch(
                        each ->
                                onClass(each).anyMatch(RUN_WITH::equals)
                                        || onMethods(each).anyMatch("org/junit/Test"::equals)
                                        || TEST_CASE
                                                .matcher(String.valueOf(each.superName))
                                                .matches());
    }

    /** By Gradle's rule, which looks at no method of an abstract class. */
    boolean isTestNg(ClassNode type) {
        return superclasses(type).stream()
                .anyMatch(
                        each ->
                                Stream.concat(
                                                onClass(each),
                                                Modifier.isAbstract(each.access)
                                                        ? Stream.empty()
                                                        : onMethods(each))
                                        .anyMatch(OF_TESTNG.asMatchPredicate()));
    }

    /** Whether a suite file that names it would run anything. */
    boolean usesTestNg(ClassNode type) {
        return superclasses(type).stream()
                .flatMap(TestMarks::anywhere)
                .anyMatch(name -> name.startsWith("org/testng/"));
    }

    /** Whether the Jupiter, vintage or suite engine may find a test in it. */
    boolean isForJUnitsEngines(ClassNode type) {
        return isJUnit4(type)
                || superclasses(type).stream()
                        .flatMap(each -> each.methods.stream())
                        .anyMatch(method -> method.name.equals("suite"))
                || leadsToTestable(type, new HashSet<>());
    }

    /** The internal name of the runner that it or a superclass asks for. */
    Optional<String> runnerOf(ClassNode type) {
        return superclasses(type).stream()
                .flatMap(each -> Stream.ofNullable(each.visibleAnnotations).flatMap(List::stream))
                .filter(mark -> nameOf(mark).equals(RUN_WITH))
                .map(mark -> ((Type) mark.values.get(1)).getInternalName())
                .findFirst();
    }

    /** Whether the top-level class around it runs it already. */
    boolean isEnclosed(ClassNode type) {
        ClassNode top = type;
        for (Optional<ClassNode> outer = outerOf(top); outer.isPresent(); outer = outerOf(top)) {
            top = outer.get();
        }
        return top != type
                && runnerOf(top)
                        .filter("org/junit/experimental/runners/Enclosed"::equals)
                        .isPresent();
    }

    static boolean isInner(ClassNode type) {
        InnerClassNode nesting = CompiledClass.nesting(type);
        return nesting != null && !Modifier.isStatic(nesting.access);
    }

    private Optional<ClassNode> outerOf(ClassNode type) {
        return Optional.ofNullable(CompiledClass.nesting(type))
                .map(nesting -> nesting.outerName)
                .flatMap(files::find);
    }

    /**
     * Through annotations, supertypes and inner classes. Each of JUnit's own marks has that one.
     */
    private boolean leadsToTestable(ClassNode type, Set<String> seen) {
        Stream<String> inner =
                type.innerClasses.stream()
                        .filter(
                                each ->
                                        type.name.equals(each.outerName)
                                                && !Modifier.isStatic(each.access))
                        .map(each -> each.name);
        return Stream.of(
                        anywhere(type),
                        Stream.ofNullable(type.superName),
                        type.interfaces.stream(),
                        inner)
                .flatMap(names -> names)
                .filter(seen::add)
                .anyMatch(
                        name ->
                                name.equals("org/junit/platform/commons/annotation/Testable")
                                        || files.find(name)
                                                .filter(next -> leadsToTestable(next, seen))
                                                .isPresent());
    }

    /** From the class itself upwards. */
    private List<ClassNode> superclasses(ClassNode type) {
        List<ClassNode> line = new ArrayList<>();
        for (ClassNode at = type;
                at != null && !line.contains(at);
                at = Optional.ofNullable(at.superName).flatMap(files::find).orElse(null)) {
            line.add(at);
        }
        return line;
    }

    private static Stream<String> anywhere(ClassNode type) {
        return Stream.concat(onClass(type), onMethods(type));
    }

    private static Stream<String> onClass(ClassNode type) {
        return names(type.visibleAnnotations);
    }

    private static Stream<String> onMethods(ClassNode type) {
        return type.methods.stream().flatMap(method -> names(method.visibleAnnotations));
    }

    private static Stream<String> names(@Nullable List<AnnotationNode> marks) {
        return Stream.ofNullable(marks).flatMap(List::stream).map(TestMarks::nameOf);
    }

    private static String nameOf(AnnotationNode mark) {
        return Type.getType(mark.desc).getInternalName();
    }
}
