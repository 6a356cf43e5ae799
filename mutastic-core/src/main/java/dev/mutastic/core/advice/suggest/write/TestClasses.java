package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.worker.protocol.NamePatterns;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells from a compiled test class whether one more plain test method would simply run. */
record TestClasses(ClassPath classes, TestSetup setup) {
    /** Runners that run each test method once, as the default does. */
    private static final Pattern PLAIN_RUNNER =
            Pattern.compile(
                    ".*/(JUnit4|BlockJUnit4ClassRunner|MockitoJUnitRunner.*|Spring\\w*Runner"
                            + "|JUnitParamsRunner|DataProviderRunner|Theories);");

    private static final Pattern UNFIT =
            Pattern.compile(
                    "Lorg/(junit|testng)/(.*/)?"
                            + "(Disabled|Ignore|ParameterizedClass|ClassTemplate|Suite|Factory);");

    /** Whether the first is the test class of the second by its name: both are binary names. */
    static boolean isNamedAfter(String testClass, String mainClass) {
        int start = mainClass.lastIndexOf('.') + 1;
        String packageName = Pattern.quote(mainClass.substring(0, start));
        String name = "(?i:" + Pattern.quote(mainClass.substring(start)) + ")";
        return testClass.matches(
                packageName + "(Test_?" + name + "|" + name + "_?((Unit)?Tests?|TestCase|Spec))");
    }

    /** The framework whose test the method is; null if it is no test. */
    static @Nullable Framework frameworkOf(MethodNode method) {
        return frameworkOf(method.visibleAnnotations);
    }

    /** The framework that runs the class; none if it is no test class or takes no plain test. */
    Optional<Framework> fitting(ClassNode node) {
        List<ClassNode> family =
                classes.ancestors(node.name).stream()
                        .map(classes::find)
                        .filter(Objects::nonNull)
                        .toList();
        List<AnnotationNode> annotations =
                family.stream().flatMap(each -> all(each.visibleAnnotations)).toList();
        if (Modifier.isAbstract(node.access)
                || CompiledClass.nesting(node) != null
                || annotations.stream().anyMatch(TestClasses::isUnfit)
                || node.methods.stream().anyMatch(method -> makesSuite(method, node))
                || !isSelected(node, annotations)) {
            return Optional.empty();
        }
        Stream<ClassNode> nested =
                node.innerClasses.stream()
                        .filter(inner -> node.name.equals(inner.outerName))
                        .map(inner -> classes.find(inner.name))
                        .filter(Objects::nonNull);
        Optional<Framework> annotated =
                Stream.concat(family.stream(), nested)
                        .flatMap(each -> each.methods.stream())
                        .map(TestClasses::frameworkOf)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .or(() -> Optional.ofNullable(frameworkOf(annotations)));
        // JUnit 4 ignores its own annotations in a TestCase, unless a runner is named.
        boolean oldStyle =
                classes.extendsType(node.name, Framework.JUNIT3.marker())
                        && annotated.filter(each -> each != Framework.JUNIT4).isEmpty()
                        && annotations.stream().noneMatch(TestClasses::isRunWith);
        return oldStyle ? Optional.of(Framework.JUNIT3) : annotated;
    }

    /** Whether Surefire's groups and method patterns would let a new method of the class run. */
    private boolean isSelected(ClassNode node, List<AnnotationNode> annotations) {
        List<String> tags =
                annotations.stream()
                        .filter(each -> each.desc.matches(".*/(Tag|Category|Test);"))
                        .flatMap(each -> Stream.ofNullable(each.values).flatMap(List::stream))
                        .flatMap(
                                each ->
                                        each instanceof List<?> list
                                                ? list.stream()
                                                : Stream.of(each))
                        .map(
                                each ->
                                        each instanceof Type type
                                                ? type.getClassName()
                                                : each.toString())
                        .toList();
        String wanted = setup.providerProperties().getOrDefault("groups", "");
        String excluded = setup.providerProperties().getOrDefault("excludegroups", "");
        String picksMethods =
                "(?!!)(.*[./, ])?" + Pattern.quote(classes.simpleName(node.name)) + "#.*";
        return (wanted.isBlank() || wanted.contains("!") || names(wanted, tags))
                && !names(excluded, tags)
                && (setup.isDirect()
                        ? new NamePatterns(setup.methodPatterns())
                                .runs(node.name.replace('/', '.'), "")
                        : setup.methodPatterns().stream()
                                .noneMatch(each -> each.matches(picksMethods)));
    }

    private static boolean names(String expression, List<String> tags) {
        return Arrays.stream(expression.split("[\\s,|&()]+")).anyMatch(tags::contains);
    }

    private static boolean isUnfit(AnnotationNode annotation) {
        return isRunWith(annotation)
                ? !PLAIN_RUNNER.matcher(annotation.values.get(1).toString()).matches()
                : UNFIT.matcher(annotation.desc).matches();
    }

    private static boolean isRunWith(AnnotationNode annotation) {
        return annotation.desc.equals("Lorg/junit/runner/RunWith;");
    }

    /** A suite that is made from the class itself has all its tests. */
    private static boolean makesSuite(MethodNode method, ClassNode owner) {
        Type own = Type.getObjectType(owner.name);
        return (method.name.equals("suite")
                        && Modifier.isStatic(method.access)
                        && Stream.of(method.instructions.toArray())
                                .noneMatch(
                                        each ->
                                                each instanceof LdcInsnNode constant
                                                        && own.equals(constant.cst)))
                || all(method.visibleAnnotations).anyMatch(each -> each.desc.endsWith("/Factory;"));
    }

    private static @Nullable Framework frameworkOf(@Nullable List<AnnotationNode> annotations) {
        for (AnnotationNode each : all(annotations).toList()) {
            if (each.desc.matches("Lorg/junit/jupiter/.*/(\\w*Test|TestFactory|TestTemplate);")) {
                return Framework.JUPITER;
            }
            for (Framework framework : Framework.values()) {
                if (each.desc.equals("L" + framework.marker() + ";")) {
                    return framework;
                }
            }
        }
        return null;
    }

    private static Stream<AnnotationNode> all(@Nullable List<AnnotationNode> annotations) {
        return annotations == null ? Stream.empty() : annotations.stream();
    }
}
