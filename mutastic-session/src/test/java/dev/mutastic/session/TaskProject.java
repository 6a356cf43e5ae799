package dev.mutastic.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.Notices;
import dev.mutastic.session.described.DescribedTests;
import dev.mutastic.session.described.SourceSetOutput;
import dev.mutastic.session.described.TestTaskRun;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The shop as Gradle would build it: classes and tests in two folders each, a third that does not
 * exist, and tests that see the main classes as a jar. Each test writes its name to a log, catches
 * the mutant of {@code Fees}, and misses that of {@code Shop}.
 */
class TaskProject extends ShopProject {
    static final Notices QUIET = Notices.of(info -> {}, warning -> {}, detail -> {});

    /** A framework, with the imports and the libraries of its tests in {@code described/}. */
    enum Kind {
        PLATFORM(
                "org.junit.jupiter.api.*",
                "junit-(jupiter|vintage|4|platform-(commons|engine))|opentest4j|hamcrest|apiguardian"),
        JUNIT4("org.junit.Test", "junit-4|hamcrest"),
        TESTNG("org.testng.annotations.*", "testng|jcommander|slf4j-api");

        final String imports;
        final List<Path> libraries;

        Kind(String imports, String jars) {
            this.imports = imports;
            this.libraries = jars(jars);
        }
    }

    private static final String RAN =
            """
            --- shop.Ran
            public class Ran {
                public static void by(Object test) {
                    boolean setUp = test.getClass().getName().matches(".*(SetUp|Hears)");
                    if (!setUp && (!Shop.isBig(20) || Fees.isFree(5))) throw new AssertionError();
                    String line = test.getClass().getName().substring(5) + "#" + new Throwable().getStackTrace()[1].getMethodName();
                    try (var log = new java.io.FileWriter(System.getProperty("log"), true)) {
                        log.write(line + " " + ProcessHandle.current().pid() + "\\n");
                    } catch (java.io.IOException e) {
                        throw new Error(e);
                    }
                }
            }
            """;

    DescribedTests.Framework framework;
    DescribedTests.Filter filter =
            new DescribedTests.Filter(List.of(), List.of(), List.of(), "8.11.1");
    long forkEvery;
    boolean scans = true;
    Predicate<Path> candidates = file -> true;
    List<String> jvmArguments = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
    private final Kind kind;

    TaskProject(Path folder, Kind kind) {
        super(folder);
        this.kind = kind;
        framework =
                switch (kind) {
                    case PLATFORM ->
                            new DescribedTests.Platform(List.of(), List.of(), List.of(), List.of());
                    case JUNIT4 -> new DescribedTests.JUnit4(List.of(), List.of());
                    case TESTNG -> testNg(List.of(), List.of(), List.of());
                };
    }

    /** With the tests in this framework's file of {@code described/}. */
    TaskProject compiled() throws IOException {
        try (InputStream in =
                getClass()
                        .getResourceAsStream(
                                "/described/" + kind.name().toLowerCase(Locale.ROOT) + ".txt")) {
            compileMain();
            javac(RAN, "java/test");
            javac(new String(in.readAllBytes(), StandardCharsets.UTF_8), "other/test");
        }
        return this;
    }

    /** The main code and one test, each as a named module. */
    TaskProject compiledAsModules() throws IOException {
        compileMain();
        descriptor("module shop { exports shop; }", "java/main", List.of());
        pack();
        javac(
                """
                --- check.ShopTest
                public class ShopTest {
                    @Test void runs() {
                        Assertions.assertEquals("shop", shop.Fees.class.getModule().getName());
                        Assertions.assertTrue(shop.Shop.isBig(20) && !shop.Fees.isFree(5));
                    }
                }
                """,
                "java/test");
        String modules =
                joined(
                        Stream.concat(
                                Stream.of(built("java/main")),
                                jars("junit-(jupiter-api|platform-commons)|opentest4j|apiguardian")
                                        .stream()));
        descriptor(
                "open module check { requires shop; requires org.junit.jupiter.api; }",
                "java/test",
                List.of("-p", modules));
        return this;
    }

    DescribedTests.TestNg testNg(List<String> groups, List<Path> suites, List<String> listeners) {
        return new DescribedTests.TestNg(
                groups,
                List.of(),
                suites,
                listeners,
                "",
                -1,
                false,
                false,
                "skip",
                "suite",
                "test",
                built("testng"));
    }

    Path log() {
        return buildDirectory().resolve("log");
    }

    /** The tests that have run, with a bar where a new JVM took over. */
    String ran() throws IOException {
        List<String> words = new ArrayList<>();
        String jvm = null;
        for (String line : Files.exists(log()) ? Files.readAllLines(log()) : List.<String>of()) {
            String[] parts = line.split(" ");
            words.add(jvm == null || jvm.equals(parts[1]) ? parts[0] : "| " + parts[0]);
            jvm = parts[1];
        }
        return String.join(" ", words);
    }

    TestTaskRun run() {
        List<Path> tests = layout().testClasses();
        DescribedTests task =
                new DescribedTests(
                        "test",
                        Path.of(System.getProperty("java.home"), "bin", "java"),
                        jvmArguments,
                        Stream.of(tests, List.of(built("shop.jar")), kind.libraries)
                                .flatMap(List::stream)
                                .toList(),
                        true,
                        jars(
                                "junit-(platform|4"
                                        + (kind == Kind.JUNIT4 ? "|vintage" : "")
                                        + ")|opentest4j"),
                        Map.of(),
                        Map.of("log", log().toString()),
                        baseDirectory(),
                        true,
                        tests,
                        tests.stream().flatMap(TaskProject::filesIn).filter(candidates).toList(),
                        scans,
                        framework,
                        filter,
                        forkEvery,
                        false,
                        false);
        return new TestTaskRun(
                task,
                List.of(
                        new SourceSetOutput(layout().classes(), built("shop.jar")),
                        new SourceSetOutput(tests, null)),
                List.of());
    }

    @Override
    public ModuleLayout layout() {
        return new ModuleLayout(
                id(),
                name(),
                root(),
                root(),
                buildDirectory(),
                Stream.of("none", "java", "other")
                        .map(language -> built(language + "/main"))
                        .toList(),
                Stream.of("none", "java", "other")
                        .map(language -> built(language + "/test"))
                        .toList(),
                sourceFolders(),
                sourceFolders(),
                sourceEncoding(),
                List.of());
    }

    @Override
    public List<TestSetup> ownTests() {
        return run().setups(QUIET);
    }

    @Override
    public List<TestFork> testForks(Predicate<String> selects) {
        return run().forks(selects);
    }

    private void compileMain() throws IOException {
        javac(
                "--- shop.Shop\npublic class Shop { public static boolean isBig(int n) { return n > 10; } }",
                "java/main");
        javac(
                "--- shop.Fees\npublic class Fees { public static boolean isFree(int n) { return n < 5; } }",
                "other/main");
        pack();
    }

    private void pack() {
        tool(
                "jar",
                List.of(
                        "cf",
                        built("shop.jar").toString(),
                        "-C",
                        built("java/main").toString(),
                        ".",
                        "-C",
                        built("other/main").toString(),
                        "."));
    }

    /** Each file starts with three dashes and the name of its class. */
    private void javac(String files, String into) throws IOException {
        String classPath =
                joined(
                        Stream.of(layout().classes(), layout().testClasses(), kind.libraries)
                                .flatMap(List::stream));
        List<String> arguments =
                new ArrayList<>(
                        List.of(
                                "-g",
                                "-proc:none",
                                "-cp",
                                classPath,
                                "-d",
                                built(into).toString()));
        for (String file : files.substring("--- ".length()).split("--- ")) {
            String name = file.lines().findFirst().orElseThrow();
            Path source = root().resolve("src/" + name.replace('.', '/') + ".java");
            Files.createDirectories(source.getParent());
            String head =
                    "package %s;\nimport shop.*;\nimport %s;"
                            .formatted(name.substring(0, name.lastIndexOf('.')), kind.imports);
            arguments.add(
                    Files.writeString(source, head + file.substring(name.length())).toString());
        }
        tool("javac", arguments);
    }

    private void descriptor(String text, String into, List<String> options) throws IOException {
        Path source = Files.writeString(built("module-info.java"), text);
        tool(
                "javac",
                Stream.concat(
                                options.stream(),
                                Stream.of(
                                        "-proc:none",
                                        "-d",
                                        built(into).toString(),
                                        source.toString()))
                        .toList());
    }

    private Path built(String name) {
        return buildDirectory().resolve(name);
    }

    private static void tool(String name, List<String> arguments) {
        assertThat(
                        ToolProvider.findFirst(name)
                                .orElseThrow()
                                .run(System.out, System.err, arguments.toArray(String[]::new)))
                .isZero();
    }

    private static Stream<Path> filesIn(Path folder) {
        File[] inside = folder.toFile().listFiles();
        return inside == null
                ? Stream.of(folder)
                : Stream.of(inside).map(File::toPath).flatMap(TaskProject::filesIn);
    }

    static List<Path> jars(String names) {
        Pattern wanted = Pattern.compile("(" + names + ").*\\.jar");
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(jar -> wanted.matcher(jar.getFileName().toString()).matches())
                .toList();
    }

    static String joined(Stream<Path> paths) {
        return paths.map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
