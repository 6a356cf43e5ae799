package dev.mutastic.server.compile;

import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.core.project.Cancellation;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.review.ProjectMap;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Notices;
import dev.mutastic.server.build.StoredBuild;
import dev.mutastic.session.described.DescribedTests;
import dev.mutastic.session.described.SourceSetOutput;
import dev.mutastic.session.project.CompileFailure;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.CompiledCode;
import dev.mutastic.session.stored.CompiledCode.Compilation;
import dev.mutastic.session.stored.ModuleOutline;
import dev.mutastic.session.stored.ToolSpelling;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.codehaus.plexus.util.FileUtils;

/**
 * A reactor whose build tool is a clean run of javac. The module {@code app} has the tests, and
 * gets the module {@code lib} as a jar.
 */
public final class JavacBuild implements StoredBuild {
    public static final Notices QUIET = Notices.of(info -> {}, warning -> {}, detail -> {});

    private static final List<Path> JUNIT =
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .map(Path::of)
                    .filter(
                            jar ->
                                    jar.getFileName()
                                            .toString()
                                            .matches(
                                                    "(junit-(jupiter|platform)|opentest4j|apiguardian).*\\.jar"))
                    .toList();

    public final Map<String, String> settings =
            new HashMap<>(Map.of("workers", "1", "reports", "none"));
    public final List<String> options = new ArrayList<>(List.of("-g"));
    List<Path> processors = List.of();

    /** What the tool does that its description does not say. */
    final List<String> unsaidOptions = new ArrayList<>();

    private final Path root;
    private BuildDescription description;
    private int builds;

    public JavacBuild(Path folder) throws IOException {
        root = Files.createDirectories(folder).toRealPath();
    }

    /** A short name such as {@code lib/main/Rates.java} is in the package {@code p}. */
    public Path file(String name) {
        String[] parts = name.split("/", 3);
        return root.resolve(
                "%s/src/%s/%s/p/%s"
                        .formatted(
                                parts[0],
                                parts[1],
                                name.endsWith(".java") ? "java" : "resources",
                                parts[2]));
    }

    /** Saves by renaming, as many editors do. */
    public JavacBuild save(String name, String text) throws IOException {
        Path draft =
                Files.writeString(
                        root.resolve("draft"),
                        name.endsWith(".java") ? "package p;\n" + text : text);
        Files.createDirectories(file(name).getParent());
        Files.move(draft, file(name), StandardCopyOption.ATOMIC_MOVE);
        return this;
    }

    public Path root() {
        return root;
    }

    /** How often the tool has run. */
    public int builds() {
        return builds;
    }

    /** The same sources in another folder, built from nothing. */
    public JavacBuild cleanCopy(Path folder) throws IOException {
        JavacBuild copy = new JavacBuild(folder);
        copy.options.addAll(options);
        copy.unsaidOptions.addAll(unsaidOptions);
        copy.processors = processors;
        for (String module : List.of("lib", "app")) {
            copyAll(root.resolve(module + "/src"), copy.root.resolve(module + "/src"));
        }
        copy.current();
        return copy;
    }

    /** A hash of each class and resource, also in the jar, by its path. */
    public Map<String, Integer> output() throws IOException {
        Map<String, Integer> hashes = new TreeMap<>();
        try (FileSystem jar = FileSystems.newFileSystem(jar())) {
            for (Path folder :
                    List.of(
                            root.resolve("lib/out/main"),
                            root.resolve("app/out/main"),
                            root.resolve("app/out/test"),
                            jar.getPath("/"))) {
                for (Path file : filesIn(folder)) {
                    hashes.put(
                            file.toString().replace(root.toString(), ""),
                            Arrays.hashCode(Files.readAllBytes(file)));
                }
            }
        }
        return hashes;
    }

    @Override
    public BuildDescription current() {
        return description == null ? rebuild(new Cancellation()) : description;
    }

    @Override
    public BuildDescription rebuild(Cancellation cancellation) {
        builds++;
        try {
            Compilation lib = compile("lib", "main", List.of());
            Files.deleteIfExists(jar());
            try (FileSystem zip = FileSystems.newFileSystem(jar(), Map.of("create", "true"))) {
                copyAll(lib.resourceOutput(), zip.getPath("/"));
            }
            Compilation app = compile("app", "main", List.of(jar()));
            Compilation tests =
                    compile(
                            "app",
                            "test",
                            Stream.concat(Stream.of(app.resourceOutput(), jar()), JUNIT.stream())
                                    .toList());
            description =
                    describe(
                            Map.of(
                                    "g:lib",
                                            code(
                                                    lib,
                                                    jar(),
                                                    compile("lib", "test", lib.classes()),
                                                    List.of()),
                                    "g:app", code(app, null, tests, List.of(task(tests)))));
            return description;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path jar() {
        return root.resolve("lib/out/lib.jar");
    }

    private Compilation compile(String module, String set, List<Path> classPath)
            throws IOException {
        Path sources = root.resolve(module + "/src/" + set + "/java");
        Path resources = sources.resolveSibling("resources");
        Path classes = root.resolve(module + "/out/" + set);
        Path generated = classes.resolveSibling(set + "-generated");
        for (Path folder : List.of(classes, generated)) {
            FileUtils.deleteDirectory(folder.toFile());
            Files.createDirectories(folder);
        }
        copyAll(resources, classes);
        List<String> arguments = new ArrayList<>(options);
        arguments.addAll(unsaidOptions);
        arguments.addAll(
                processors.isEmpty()
                        ? List.of("-proc:none")
                        : List.of("-processorpath", joined(processors)));
        arguments.addAll(
                List.of(
                        "-d",
                        classes.toString(),
                        "-s",
                        generated.toString(),
                        "-cp",
                        classes + File.pathSeparator + joined(classPath)));
        List<Path> files = filesIn(sources);
        files.forEach(file -> arguments.add(file.toString()));
        ByteArrayOutputStream report = new ByteArrayOutputStream();
        if (!files.isEmpty()
                && ToolProvider.getSystemJavaCompiler()
                                .run(null, report, report, arguments.toArray(String[]::new))
                        != 0) {
            throw new CompileFailure(
                    "The tool failed: " + report, report.toString(), new IOException());
        }
        return new Compilation(
                List.of(sources),
                List.of(resources),
                List.of(classes),
                classes,
                generated,
                classPath,
                processors,
                options);
    }

    private CompiledCode.TestTask task(Compilation tests) throws IOException {
        return new CompiledCode.TestTask(
                new DescribedTests(
                        "test",
                        java(),
                        List.of(),
                        Stream.concat(tests.classes().stream(), tests.classPath().stream())
                                .toList(),
                        false,
                        JUNIT,
                        Map.of(),
                        Map.of(),
                        root.resolve("app"),
                        true,
                        tests.classes(),
                        filesIn(tests.resourceOutput()),
                        true,
                        new DescribedTests.Platform(List.of(), List.of(), List.of(), List.of()),
                        new DescribedTests.Filter(List.of(), List.of(), List.of(), null),
                        0,
                        false,
                        false),
                List.of());
    }

    private static CompiledCode code(
            Compilation main, Path jar, Compilation tests, List<CompiledCode.TestTask> tasks) {
        return new CompiledCode(
                main,
                List.of(tests),
                List.of(
                        new SourceSetOutput(main.classes(), jar),
                        new SourceSetOutput(tests.classes(), null)),
                tasks,
                false,
                new SuggestSettings.Kotlin(List.of(), List.of()),
                List.of(),
                null);
    }

    private BuildDescription describe(Map<String, CompiledCode> compiled) {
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
                new BuildDescription.EngineJvm("1", java(), List.of(), List.of()),
                root,
                "g:all",
                List.of(
                        outline("all", root, List.of()),
                        outline("lib", root.resolve("lib"), List.of()),
                        outline("app", root.resolve("app"), List.of("g:lib"))),
                Set.of("g:all", "g:lib", "g:app"),
                compiled,
                List.of(),
                List.of(),
                System.currentTimeMillis(),
                spelling,
                new ProjectMap.BuildFiles("build.txt", "out", ".make", Pattern.compile("Makefile")),
                List.of(root.resolve("build.txt")),
                JUNIT.get(0).getParent(),
                Map.of());
    }

    private ModuleOutline outline(String name, Path folder, List<String> uses) {
        boolean top = folder.equals(root);
        Function<String, List<Path>> in =
                part -> top ? List.of() : List.of(folder.resolve("src/" + part));
        return new ModuleOutline(
                "g:" + name,
                name,
                List.of(),
                folder,
                folder.resolve("out"),
                folder.resolve("out"),
                "UTF-8",
                in.apply("main/java"),
                in.apply("test/java"),
                in.apply("main/resources"),
                in.apply("test/resources"),
                !top,
                false,
                uses,
                top ? Set.of() : Set.of("g:all"),
                new ModuleOutline.Declared(settings, Map.of(), Set.of(), null, null));
    }

    private static Path java() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }

    private static String joined(List<Path> paths) {
        return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    private static void copyAll(Path from, Path to) throws IOException {
        for (Path file : filesIn(from)) {
            Path copy = to.resolve(FilePaths.relative(from, file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
