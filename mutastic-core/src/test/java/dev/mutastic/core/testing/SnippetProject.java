package dev.mutastic.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.request.Narrowing;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.project.TestSetup;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** One source file of the package {@code shop} and its test class, compiled for a real worker. */
public record SnippetProject(ModuleLayout layout, TestSetup setup) {
    private static final Pattern LIBRARIES =
            Pattern.compile(
                    "(junit|opentest4j|surefire|common-java5|assertj|asm-)[^/\\\\]*\\.jar$");

    public static SnippetProject in(Path folder, String name, String main, String test)
            throws IOException {
        Path classes = compile(folder, name, main, "classes");
        Path tests = compile(folder, name + "Test", test, "test-classes");
        List<Path> classPath = new ArrayList<>(List.of(tests, classes));
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(LIBRARIES.asPredicate())
                .forEach(jar -> classPath.add(Path.of(jar)));
        return new SnippetProject(
                new ModuleLayout(
                        "g:shop",
                        "shop",
                        folder,
                        folder,
                        folder.resolve("target"),
                        List.of(classes),
                        List.of(tests),
                        List.of(),
                        List.of(),
                        StandardCharsets.UTF_8,
                        List.of()),
                new TestSetup(
                        "test",
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        List.of(),
                        classPath,
                        false,
                        System.getenv(),
                        Map.of(),
                        folder,
                        true,
                        List.of(classes, tests),
                        List.of("shop." + name + "Test"),
                        List.of(),
                        Map.of(),
                        "filesystem",
                        true,
                        TestSetup.Rules.USUAL));
    }

    /** The same project, whose tests see these environment variables. */
    public SnippetProject with(Map<String, String> variables) {
        return with(variables, setup.rules(), setup.jvmArguments());
    }

    /** The same project, whose test runner follows these rules. */
    public SnippetProject under(TestSetup.Rules rules) {
        return with(setup.environment(), rules, setup.jvmArguments());
    }

    /** The same project, for a test that starts many JVMs and gives them little to do. */
    public SnippetProject withQuickJvms() {
        return with(
                setup.environment(),
                setup.rules(),
                List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    }

    /** The same project, with these folders or jars at the end of its class path. */
    public SnippetProject using(List<Path> libraries) {
        return with(
                setup.environment(),
                setup.rules(),
                setup.jvmArguments(),
                Stream.concat(setup.classPath().stream(), libraries.stream()).toList());
    }

    private SnippetProject with(
            Map<String, String> variables, TestSetup.Rules rules, List<String> options) {
        return with(variables, rules, options, setup.classPath());
    }

    private SnippetProject with(
            Map<String, String> variables,
            TestSetup.Rules rules,
            List<String> options,
            List<Path> classPath) {
        return new SnippetProject(
                layout,
                new TestSetup(
                        setup.name(),
                        setup.java(),
                        options,
                        classPath,
                        setup.modular(),
                        Map.copyOf(variables),
                        setup.systemProperties(),
                        setup.workingDirectory(),
                        setup.enableAssertions(),
                        setup.projectRoots(),
                        setup.testClasses(),
                        setup.methodPatterns(),
                        setup.providerProperties(),
                        setup.runOrder(),
                        setup.reuseForks(),
                        rules));
    }

    /** A run of its boundary mutants, on one worker. */
    public RunRequest boundaryRun(Rechecks rechecks) {
        return boundaryRun(rechecks, 1);
    }

    public RunRequest boundaryRun(Rechecks rechecks, int workers) {
        return new RunRequest(
                layout,
                List.of(setup),
                false,
                MutantSelection.of(Operators.select(List.of("mutastic/boundary"))),
                Narrowing.NONE,
                new EngineSettings(workers, Isolation.AUTO, 1, false, rechecks),
                0,
                PlainCommands.NONE,
                SuggestSettings.PLAIN,
                Ignores.NONE);
    }

    private static Path compile(Path folder, String name, String source, String into)
            throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        String classPath =
                folder.resolve("classes")
                        + File.pathSeparator
                        + System.getProperty("java.class.path");
        String[] arguments = {
            "-g",
            "-proc:none",
            "-cp",
            classPath,
            "-d",
            folder.resolve(into).toString(),
            file.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
        return folder.resolve(into);
    }
}
