package dev.mutastic.server.rpc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.project.Cancellation;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.review.ProjectMap;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SourceFiles;
import dev.mutastic.server.build.StoredBuild;
import dev.mutastic.server.live.LiveBuild;
import dev.mutastic.session.described.DescribedTests;
import dev.mutastic.session.described.SourceSetOutput;
import dev.mutastic.session.project.CompileFailure;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.CompiledCode;
import dev.mutastic.session.stored.ModuleOutline;
import dev.mutastic.session.stored.ToolSpelling;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A reactor with one module of code, {@code shop/}, whose build tool is javac. */
public final class ServedShop implements StoredBuild {
    public static final String PRICING = "shop/src/main/shop/Pricing.java";
    public static final String STOCK = "shop/src/main/shop/Stock.java";
    public static final String TEST = "shop/src/test/shop/PricingTest.java";

    private final Path root;
    private final Path module;
    private BuildDescription description;

    /** The tests miss the boundary of {@code Pricing}, and do not reach {@code Stock}. */
    public ServedShop(Path folder) throws IOException {
        root = Files.createDirectories(folder.resolve("project")).toRealPath();
        module = root.resolve("shop");
        write(
                PRICING,
                """
                package shop;

                public class Pricing {
                    public static int discount(int total) {
                        /* é😀 */ return total >= 100 ? 10 : 0;
                    }
                }
                """);
        write(
                STOCK,
                IntStream.range(0, 6)
                        .mapToObj(
                                n ->
                                        "    public static boolean fits%s(int n) { return n > 1%s; }\n"
                                                .formatted(n, n))
                        .collect(
                                Collectors.joining(
                                        "", "package shop;\n\npublic class Stock {\n", "}\n")));
        write(
                TEST,
                """
                package shop;

                import static org.junit.jupiter.api.Assertions.assertEquals;

                import org.junit.jupiter.api.Test;

                class PricingTest {
                    @Test
                    void discounts() {
                        System.out.println("Not for the client");
                        assertEquals(10, Pricing.discount(250));
                        assertEquals(0, Pricing.discount(50));
                    }
                }
                """);
        rebuild(new Cancellation());
    }

    public Path file(String name) {
        return root.resolve(name);
    }

    public void write(String name, String text) throws IOException {
        Files.createDirectories(file(name).getParent());
        Files.writeString(file(name), text);
    }

    /** Adds a method to the test class. */
    public void paste(String method) throws IOException {
        String text = Files.readString(file(TEST));
        write(TEST, text.substring(0, text.lastIndexOf('}')) + method + "\n}\n");
    }

    /** Adds a test that never ends. What this returns waits for that test, and gives its JVM. */
    public Supplier<ProcessHandle> pasteEndlessTest() throws IOException {
        Path note = root.resolveSibling("pid");
        paste(
                """
                @Test void waits() throws Exception {
                    java.nio.file.Files.writeString(java.nio.file.Path.of("%s"), ProcessHandle.current().pid() + "\\n");
                    Thread.sleep(Long.MAX_VALUE);
                }"""
                        .formatted(note.toString().replace('\\', '/')));
        return () -> {
            while (!SourceFiles.read(note, StandardCharsets.UTF_8).endsWith("\n")) {
                java.util.concurrent.locks.LockSupport.parkNanos(20_000_000);
                assertThat(Thread.currentThread().isInterrupted()).isFalse();
            }
            return ProcessHandle.of(
                            Long.parseLong(SourceFiles.read(note, StandardCharsets.UTF_8).strip()))
                    .orElseThrow();
        };
    }

    public LiveBuild live() {
        return new LiveBuild(this, Notices.of(info -> {}, warning -> {}, detail -> {}));
    }

    @Override
    public BuildDescription current() {
        return description;
    }

    @Override
    public BuildDescription rebuild(Cancellation cancellation) {
        List<Path> junit = jars("junit-(jupiter|platform)|opentest4j|apiguardian");
        CompiledCode.Compilation main = compile("main", List.of());
        CompiledCode.Compilation test =
                compile("test", Stream.concat(main.classes().stream(), junit.stream()).toList());
        description = describe(main, test, junit);
        return description;
    }

    private CompiledCode.Compilation compile(String set, List<Path> classPath) {
        Path sources = module.resolve("src/" + set);
        Path classes = module.resolve("build/" + set);
        List<String> options = List.of("-g", "-encoding", "UTF-8");
        List<String> arguments = new ArrayList<>(options);
        arguments.addAll(
                List.of(
                        "-proc:none",
                        "-d",
                        classes.toString(),
                        "-cp",
                        Stream.concat(Stream.of(classes), classPath.stream())
                                .map(Path::toString)
                                .collect(Collectors.joining(File.pathSeparator))));
        filesIn(sources).forEach(file -> arguments.add(file.toString()));
        StringWriter report = new StringWriter();
        PrintWriter log = new PrintWriter(report);
        if (ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(log, log, arguments.toArray(String[]::new))
                != 0) {
            throw new CompileFailure(
                    "shop does not compile.", report.toString(), new IOException());
        }
        return new CompiledCode.Compilation(
                List.of(sources),
                List.of(),
                List.of(classes),
                classes,
                module.resolve("build/generated/" + set),
                classPath,
                List.of(),
                options);
    }

    private BuildDescription describe(
            CompiledCode.Compilation main, CompiledCode.Compilation test, List<Path> junit) {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        DescribedTests tests =
                new DescribedTests(
                        "test",
                        java,
                        List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"),
                        Stream.concat(test.classes().stream(), test.classPath().stream()).toList(),
                        false,
                        junit,
                        Map.of(),
                        Map.of(),
                        module,
                        true,
                        test.classes(),
                        filesIn(test.resourceOutput()),
                        true,
                        new DescribedTests.Platform(List.of(), List.of(), List.of(), List.of()),
                        new DescribedTests.Filter(List.of(), List.of(), List.of(), null),
                        0,
                        false,
                        false);
        CompiledCode code =
                new CompiledCode(
                        main,
                        List.of(test),
                        List.of(
                                new SourceSetOutput(main.classes(), null),
                                new SourceSetOutput(test.classes(), null)),
                        List.of(new CompiledCode.TestTask(tests, List.of())),
                        false,
                        new SuggestSettings.Kotlin(List.of(), List.of()),
                        List.of());
        ToolSpelling spelling =
                new ToolSpelling(
                        Stream.of(BuildTool.Term.values())
                                .collect(Collectors.toMap(Enum::name, BuildTool.ANY::word)),
                        "make",
                        Stream.of(
                                        "run",
                                        "next",
                                        "explain",
                                        "verify",
                                        "ignore",
                                        "review",
                                        "baseline",
                                        "build")
                                .collect(Collectors.toMap(goal -> goal, goal -> goal)),
                        List.of(""),
                        List.of(),
                        List.of());
        return new BuildDescription(
                new BuildDescription.EngineJvm("1", java, List.of(), List.of()),
                root,
                "g:all",
                List.of(
                        outline("all", root, List.of(), List.of()),
                        outline("shop", module, main.sources(), test.sources())),
                Set.of("g:all", "g:shop"),
                Map.of("g:shop", code),
                List.of(),
                List.of("since"),
                System.currentTimeMillis(),
                spelling,
                new ProjectMap.BuildFiles(
                        "build.txt", "build", ".make", Pattern.compile("Makefile")),
                List.of(),
                junit.get(0).getRoot(),
                Map.of());
    }

    private static ModuleOutline outline(
            String name, Path folder, List<Path> sources, List<Path> tests) {
        return new ModuleOutline(
                "g:" + name,
                name,
                List.of(),
                folder,
                folder.resolve("build"),
                folder.resolve("build"),
                "UTF-8",
                sources,
                tests,
                List.of(),
                List.of(),
                !sources.isEmpty(),
                false,
                List.of(),
                sources.isEmpty() ? Set.of() : Set.of("g:all"),
                new ModuleOutline.Declared(
                        Map.of("workers", "1", "threshold", "90", "suggestBudget", "60000"),
                        Map.of(),
                        Set.of(),
                        null));
    }

    private static List<Path> filesIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Path> jars(String names) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(jar -> jar.getFileName().toString().matches("(" + names + ").*\\.jar"))
                .toList();
    }
}
