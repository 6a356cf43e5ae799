package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.project.TestSetup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the tests of a class as its framework would, inherited and nested ones too. */
record TestFinder(Program program, TestFilter filter) {
    /** The tests that these executions of Surefire run. */
    static List<TestMethod> all(Program program, List<TestSetup> setups) {
        List<TestMethod> tests = new ArrayList<>();
        for (TestSetup setup : setups) {
            TestFinder finder =
                    new TestFinder(
                            program,
                            new TestFilter(setup.methodPatterns(), setup.providerProperties()));
            setup.testClasses().forEach(name -> tests.addAll(finder.in(name)));
        }
        return tests;
    }

    /**
     * The test classes that leave it to a library's base class to make their tests, as the specs of
     * Kotest and ScalaTest do.
     */
    static List<String> unread(Program program, List<String> testClasses) {
        TestFinder finder = new TestFinder(program, new TestFilter(List.of(), Map.of()));
        return testClasses.stream()
                .distinct()
                .filter(name -> finder.hasNoTestMethods(name.replace('.', '/')))
                .sorted()
                .toList();
    }

    private boolean hasNoTestMethods(String name) {
        CompiledClass type = program.find(name);
        return type != null
                && (type.node().access & Opcodes.ACC_ABSTRACT) == 0
                && !program.foreignBase(name).matches("java/.*|junit/framework/TestCase")
                && !marksOf(type).has("Disabled", "Ignore")
                && ProjectMethod.allIn(program.lineage(name)).stream()
                        .noneMatch(code -> isTest(code, marksOf(code), false))
                && in(name, List.of()).isEmpty();
    }

    List<TestMethod> in(String className) {
        return in(className.replace('.', '/'), List.of());
    }

    private List<TestMethod> in(String name, List<CompiledClass> outer) {
        List<CompiledClass> line = program.lineage(name);
        if (line.isEmpty() || outer.contains(line.get(0))) {
            return List.of();
        }
        CompiledClass type = line.get(0);
        if ((type.node().access & Opcodes.ACC_ABSTRACT) != 0 && !enclosesTests(type)
                || marksOf(type).has("Disabled", "Ignore")) {
            return List.of();
        }
        List<CompiledClass> context = Stream.concat(line.stream(), outer.stream()).toList();
        List<TestMethod> tests = new ArrayList<>();
        if ((type.node().access & Opcodes.ACC_ABSTRACT) == 0) {
            tests.addAll(own(line, context));
        }
        for (CompiledClass holder : line) {
            for (InnerClassNode inner : holder.node().innerClasses) {
                CompiledClass nested = program.find(inner.name);
                if (nested != null && holder.node().name.equals(inner.outerName)) {
                    if (marksOf(nested).has("Nested")) {
                        tests.addAll(in(inner.name, context));
                    } else if (holder == type && enclosesTests(type)) {
                        tests.addAll(in(inner.name, List.of()));
                    }
                }
            }
        }
        return tests;
    }

    private List<TestMethod> own(List<CompiledClass> line, List<CompiledClass> context) {
        CompiledClass type = line.get(0);
        TestAnnotations ofClass =
                context.stream()
                        .map(this::marksOf)
                        .reduce(new TestAnnotations(List.of()), TestAnnotations::plus);
        boolean junit3 = program.foreignBase(type.node().name).endsWith("TestCase");
        List<ProjectMethod> all = ProjectMethod.allIn(context);
        List<ProjectMethod> after =
                all.stream()
                        .filter(
                                code ->
                                        marksOf(code).has("AfterEach", "After", "AfterMethod")
                                                || (junit3
                                                        && code.method().name.equals("tearDown")))
                        .toList();
        List<ProjectMethod> around =
                all.stream()
                        .filter(
                                code ->
                                        code.method().name.matches("<.*|setUp")
                                                || marksOf(code)
                                                        .has(
                                                                "BeforeEach",
                                                                "Before",
                                                                "BeforeMethod",
                                                                "BeforeAll",
                                                                "BeforeClass"))
                        .toList();
        boolean softly =
                ofClass.values("ExtendWith", "value").stream()
                        .anyMatch(name -> name.contains("Soft"));
        Map<String, ProjectMethod> bodies = new HashMap<>();
        Set<String> settled = new HashSet<>();
        List<TestMethod> tests = new ArrayList<>();
        for (ProjectMethod code : ProjectMethod.allIn(line)) {
            MethodNode method = code.method();
            String signature = method.name + method.desc;
            ProjectMethod body = bodies.computeIfAbsent(signature, key -> code);
            TestAnnotations marks = marksOf(code);
            // Only JUnit 4 still runs an override that does not repeat the annotation.
            boolean counts = body == code || marks.isFrom("org/junit/Test");
            if (counts && isTest(code, marks, junit3) && settled.add(signature)) {
                TestAnnotations both = marks.plus(ofClass);
                // Spock renames the method of a feature.
                String written =
                        marks.values("FeatureMetadata", "name").stream()
                                .findFirst()
                                .orElse(method.name);
                if (!marks.has("Disabled", "Ignore")
                        && !both.values("Test", "enabled").contains("false")
                        && filter.takes(type.name(), written, both)) {
                    String expected =
                            Stream.concat(
                                            both.values("Test", "expected").stream(),
                                            both.values("Test", "expectedExceptions").stream())
                                    .findFirst()
                                    .orElse(null);
                    tests.add(
                            new TestMethod(
                                    type.name() + "#" + written,
                                    body,
                                    after,
                                    around,
                                    expected,
                                    softly,
                                    marks.has("Property", "Example")
                                            && method.desc.matches(
                                                    ".*\\)(Z|Ljava/lang/Boolean;)")));
                }
            }
        }
        return tests;
    }

    private boolean isTest(ProjectMethod code, TestAnnotations marks, boolean junit3) {
        MethodNode method = code.method();
        if (!Program.isOverridable(method) || Methods.isSynthetic(method)) {
            return false;
        }
        boolean plain = (method.access & Opcodes.ACC_PUBLIC) != 0 && method.desc.endsWith(")V");
        return marks.has(
                        "Test",
                        "ParameterizedTest",
                        "RepeatedTest",
                        "TestFactory",
                        "TestTemplate",
                        "CartesianTest",
                        "RetryingTest",
                        "Theory",
                        "Property",
                        "Example",
                        "FeatureMetadata")
                || (plain && junit3 && method.name.startsWith("test") && method.desc.equals("()V"))
                || (plain
                        && marksOf(code.owner()).isFrom("org/testng/")
                        && marks.all().stream()
                                .noneMatch(
                                        mark ->
                                                mark.desc.matches(
                                                        "Lorg/testng/annotations/(Before|After|Data|Factory).*")));
    }

    private boolean enclosesTests(CompiledClass type) {
        return marksOf(type).values("RunWith", "value").stream()
                .anyMatch(runner -> runner.endsWith(".Enclosed"));
    }

    private TestAnnotations marksOf(CompiledClass type) {
        return TestAnnotations.of(program, type.node().visibleAnnotations);
    }

    private TestAnnotations marksOf(ProjectMethod code) {
        return TestAnnotations.of(program, code.method().visibleAnnotations);
    }
}
