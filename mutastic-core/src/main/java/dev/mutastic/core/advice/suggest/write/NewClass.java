package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Plans a test class for code that has none, after the pattern of the module's other tests. */
record NewClass(ModuleLayout layout, TestSetup setup, ClassPath classes) {
    /** Surefire's own first. A project that uses another must have told Surefire so. */
    private static final List<String> PATTERNS =
            List.of("%sTest", "%sTests", "%sTestCase", "Test%s", "%s_Test", "%sSpec", "%sIT");

    /**
     * The class; none if the module has no test framework.
     *
     * @param subject the internal name of the top-level class to test
     * @param model a test class of the module, if it has any
     * @param notice what the files of its tests begin with
     */
    Optional<Target> plan(
            String subject,
            boolean kotlinSubject,
            @Nullable Target model,
            AssertionLibrary library,
            String notice) {
        Optional<Framework> framework =
                model != null
                        ? Optional.of(model.framework())
                        : Arrays.stream(Framework.values())
                                .filter(each -> classes.find(each.marker()) != null)
                                .findFirst();
        boolean kotlin = model == null ? kotlinSubject : model.kotlin();
        Path root = root(model, kotlin);
        String folder = ClassPath.packageOf(subject);
        // By default Surefire runs no class with a $ in its name.
        String simple = subject.substring(folder.length()).replace("$", "");
        for (String stem : List.of(simple, simple + "Edge", simple + "Extra")) {
            String name = folder + pattern().formatted(stem);
            Path file = root.resolve(name + (kotlin ? ".kt" : ".java"));
            if (classes.find(name) == null && !Files.exists(file)) {
                return framework.map(
                        each ->
                                new Target(
                                        file,
                                        name.replace('/', '.'),
                                        kotlin,
                                        each,
                                        setup,
                                        notice + source(name, kotlin, each, library)));
            }
        }
        return Optional.empty();
    }

    private Path root(@Nullable Target model, boolean kotlin) {
        String usual = kotlin ? "kotlin" : "java";
        return layout.testSourceRoots().stream()
                .map(layout.baseDirectory()::resolve)
                .filter(
                        root ->
                                model == null
                                        ? root.endsWith(usual)
                                        : model.file().startsWith(root))
                .findFirst()
                .orElse(layout.baseDirectory().resolve("src/test/" + usual));
    }

    private String pattern() {
        return Collections.max(PATTERNS, Comparator.comparingLong(this::followers));
    }

    private long followers(String pattern) {
        Pattern regex = Pattern.compile("(.*\\.)?" + pattern.formatted("[^.]*[^._]"));
        return setup.testClasses().stream().filter(regex.asMatchPredicate()).count();
    }

    /** The imports are on demand, so that one file serves every test that is written for it. */
    private static String source(
            String name, boolean kotlin, Framework framework, AssertionLibrary library) {
        String end = kotlin ? "\n" : ";\n";
        String folder = ClassPath.packageOf(name);
        StringBuilder text = new StringBuilder();
        if (!folder.isEmpty()) {
            text.append("package ")
                    .append(NamesInScope.dotted(folder.replaceFirst("/$", "")))
                    .append(end)
                    .append('\n');
        }
        for (String each : assertions(kotlin, framework, library)) {
            text.append(kotlin ? "import " : "import static ").append(each).append(end);
        }
        text.append(kotlin ? "import " : "\nimport ")
                .append(NamesInScope.dotted(framework.marker()))
                .append(end);
        String parent = kotlin ? " : TestCase()" : " extends TestCase";
        return text
                + (kotlin || framework == Framework.JUPITER ? "\nclass " : "\npublic class ")
                + name.substring(folder.length())
                + (framework == Framework.JUNIT3 ? parent : "")
                + " {\n}\n";
    }

    private static List<String> assertions(
            boolean kotlin, Framework framework, AssertionLibrary library) {
        String own = NamesInScope.dotted(framework.assertions()) + ".*";
        return switch (library) {
            case BUILT_IN -> framework == Framework.JUNIT3 && !kotlin ? List.of() : List.of(own);
            case KOTLIN_TEST -> List.of("kotlin.test.*");
            case ASSERTJ -> List.of(NamesInScope.dotted(FluentAssertions.ASSERTJ) + ".*");
            case TRUTH -> List.of(NamesInScope.dotted(FluentAssertions.TRUTH) + ".assertThat", own);
            case HAMCREST ->
                    List.of(
                            NamesInScope.dotted(FluentAssertions.MATCHERS) + ".*",
                            NamesInScope.dotted(FluentAssertions.HAMCREST) + ".assertThat",
                            own);
        };
    }
}
