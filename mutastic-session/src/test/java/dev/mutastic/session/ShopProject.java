package dev.mutastic.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.review.ProjectMap;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.session.project.BuildInputs;
import dev.mutastic.session.project.CompiledModule;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.project.Settings;
import dev.mutastic.session.project.SharedValues;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A front end with no build tool: one module, one class and one test, compiled by hand. */
class ShopProject implements Project, ProjectModule, CompiledModule {
    static final BuildTool MAKE =
            new BuildTool() {
                @Override
                public String word(Term term) {
                    return term == Term.TEST ? "`make check`" : BuildTool.ANY.word(term);
                }
            };

    private static final Pattern LIBRARIES =
            Pattern.compile(
                    "(junit-(jupiter|platform)|opentest4j|surefire|common-java5)[^/\\\\]*\\.jar$");

    final Map<String, Object> parameters =
            new HashMap<>(
                    Map.of(
                            "operators",
                            "mutastic/boundary",
                            "workers",
                            "1",
                            "cache",
                            "false",
                            "reports",
                            "none"));
    private final Path folder;
    private final SharedValues shared = new SharedValues(new HashMap<>());

    ShopProject(Path folder) {
        this.folder = folder;
    }

    /** Compiles {@code Shop.isBig(n)} with this result, and a test with this body. */
    void write(String result, String test) throws IOException {
        javac(
                "Shop",
                "package shop; class Shop { static boolean isBig(int n) { return %s; } }"
                        .formatted(result),
                layout().classes().get(0));
        javac(
                "ShopTest",
                """
                package shop;
                import java.nio.file.*;
                import static org.junit.jupiter.api.Assertions.*;
                public class ShopTest {
                    @org.junit.jupiter.api.Test void runs() throws Exception { %s }
                }
                """
                        .formatted(test),
                layout().testClasses().get(0));
        writeRunner();
    }

    /** The shop's own runner, for the reference mode. */
    private void writeRunner() throws IOException {
        javac(
                "Runner",
                """
                package shop;
                import dev.mutastic.worker.reference.SurefireReports;
                public class Runner {
                    public String getSourceName() { return "shop.ShopTest"; }
                    public String getName() { return "runs"; }
                    public static void main(String[] arguments) throws Exception {
                        SurefireReports.started(new Runner());
                        new ShopTest().runs();
                        SurefireReports.finished(new Runner());
                        SurefireReports.allRan();
                    }
                }
                """,
                layout().testClasses().get(0));
    }

    private void javac(String name, String source, Path into) throws IOException {
        Path file =
                Files.writeString(
                        Files.createDirectories(folder.resolve("src/shop")).resolve(name + ".java"),
                        source);
        String classPath =
                layout().classes().get(0)
                        + File.pathSeparator
                        + layout().testClasses().get(0)
                        + File.pathSeparator
                        + System.getProperty("java.class.path");
        String[] arguments = {
            "-g", "-proc:none", "-cp", classPath, "-d", into.toString(), file.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    }

    @Override
    public ModuleLayout layout() {
        return new ModuleLayout(
                id(),
                name(),
                folder,
                folder,
                buildDirectory(),
                List.of(buildDirectory().resolve("main")),
                List.of(buildDirectory().resolve("test")),
                sourceFolders(),
                sourceFolders(),
                sourceEncoding(),
                List.of());
    }

    @Override
    public List<TestSetup> ownTests() {
        List<Path> roots = List.of(layout().testClasses().get(0), layout().classes().get(0));
        return List.of(
                new TestSetup(
                        "test",
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        settings().jvmArguments(),
                        Stream.concat(roots.stream(), testLibraries().stream()).toList(),
                        false,
                        Map.of(),
                        Map.of(),
                        folder,
                        true,
                        roots,
                        List.of("shop.ShopTest"),
                        List.of(),
                        Map.of(),
                        "filesystem",
                        true,
                        TestSetup.Rules.USUAL));
    }

    @Override
    public List<Path> testLibraries() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(LIBRARIES.asPredicate())
                .map(Path::of)
                .toList();
    }

    @Override
    public Settings settings() {
        return new Settings() {
            @Override
            protected Optional<?> value(String name) {
                return Optional.ofNullable(parameters.get(name));
            }

            @Override
            public List<String> list(String name) {
                return text(name).stream().toList();
            }

            @Override
            public Optional<String> typed(String name) {
                return Optional.empty();
            }

            @Override
            public List<String> jvmArguments() {
                return list("jvmArgs");
            }
        };
    }

    @Override
    public CommandLine commands() {
        return new CommandLine() {
            @Override
            public BuildTool tool() {
                return ShopProject.this.tool();
            }

            @Override
            public String goal(String goal) {
                return "make " + goal;
            }

            @Override
            public String setting(String name, String value) {
                return " " + name + "=" + value;
            }

            @Override
            public String build() {
                return "make";
            }

            @Override
            public CommandLine with(String name, String value) {
                throw new UnsupportedOperationException("only a review needs it");
            }
        };
    }

    @Override
    public BuildTool tool() {
        return MAKE;
    }

    @Override
    public ProjectMap map() {
        return new ProjectMap(
                folder,
                List.of(
                        new ProjectMap.Module(
                                id(),
                                true,
                                folder,
                                buildDirectory(),
                                sourceFolders(),
                                List.of(),
                                List.of(),
                                List.of())),
                new ProjectMap.BuildFiles("Makefile", "out", ".make", Pattern.compile(".*\\.mk")));
    }

    @Override
    public BuildInputs inputs() {
        return new BuildInputs(
                "1", List.of(), List.of(), List.of(), false, folder.resolve("repository"));
    }

    @Override
    public ProjectModule current() {
        return this;
    }

    @Override
    public ProjectModule top() {
        return this;
    }

    @Override
    public List<ProjectModule> modules() {
        return List.of(this);
    }

    @Override
    public List<ProjectModule> allModules() {
        return modules();
    }

    @Override
    public boolean isMerged() {
        return parameters.containsKey("merged");
    }

    @Override
    public int threshold() {
        return (Integer) parameters.getOrDefault("threshold", 0);
    }

    @Override
    public Map<String, Integer> moduleThresholds() {
        return Map.of();
    }

    @Override
    public Map<String, String> typedProperties() {
        return Map.of();
    }

    @Override
    public List<String> variant() {
        return List.of();
    }

    @Override
    public SharedValues shared() {
        return shared;
    }

    @Override
    public String id() {
        return "g:shop";
    }

    @Override
    public String name() {
        return "shop";
    }

    @Override
    public Path root() {
        return folder;
    }

    @Override
    public Path baseDirectory() {
        return folder;
    }

    @Override
    public Path buildDirectory() {
        return folder.resolve("out");
    }

    @Override
    public Charset sourceEncoding() {
        return StandardCharsets.UTF_8;
    }

    @Override
    public List<Path> sourceFolders() {
        return List.of(folder.resolve("src"));
    }

    @Override
    public boolean hasCode() {
        return true;
    }

    @Override
    public boolean runsInBuild() {
        return false;
    }

    @Override
    public Set<String> upstream() {
        return Set.of();
    }

    @Override
    public Set<String> downstream() {
        return Set.of();
    }

    @Override
    public Set<String> parents() {
        return Set.of();
    }

    @Override
    public CompiledModule compile() {
        return this;
    }

    @Override
    public Optional<List<TestSetup>> testsForMutants() {
        return Optional.of(ownTests());
    }

    @Override
    public List<TestFork> testForks(Predicate<String> selects) {
        TestSetup setup = ownTests().get(0);
        return List.of(
                (copies, without, own) ->
                        new TestFork.Command(
                                setup.java(),
                                List.of(),
                                setup.classPath().stream()
                                        .map(entry -> copies.getOrDefault(entry, entry))
                                        .toList(),
                                "shop.Runner",
                                List.of(),
                                System.getenv(),
                                folder));
    }

    @Override
    public boolean ignoresFailures() {
        return false;
    }

    @Override
    public List<String> integrationTestClasses() {
        return List.of();
    }

    @Override
    public List<String> mainJavacOptions() {
        return List.of();
    }

    @Override
    public SuggestSettings testCompilers(Duration suggestBudget) {
        return SuggestSettings.PLAIN;
    }
}
