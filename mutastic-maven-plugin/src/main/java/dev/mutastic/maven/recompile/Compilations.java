package dev.mutastic.maven.recompile;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.TestLifecycle;
import dev.mutastic.maven.config.PluginConfiguration;
import dev.mutastic.session.stored.CompiledCode.Compilation;
import dev.mutastic.session.stored.CompiledCode.ToolWork;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoExecution;

/** Reads what the compiler plugin does in one compiled module. */
public final class Compilations {
    static final String COMPILER = "maven-compiler-plugin";

    private static final String PROCESSORS =
            "META-INF/services/javax.annotation.processing.Processor";

    /** From this release on, javac looks for processors on the class path only if it is asked. */
    private static final int NO_IMPLICIT_PROCESSING = 23;

    private final Build build;
    private final ModuleLayout layout;
    private final List<MojoExecution> steps;
    private final Optional<String> refusal;

    /**
     * @param refusal why only Maven can compile the module, if its settings for us tell
     */
    public Compilations(Build build, ModuleLayout layout, Optional<String> refusal) {
        this.build = build;
        this.layout = layout;
        this.steps = new TestLifecycle(build).stepsBeforeTests();
        this.refusal = refusal;
    }

    /**
     * @param javac as {@code TestCompilers} reads them
     */
    public Compilation main(List<String> javac) {
        return of(
                "compile",
                layout.sourceRoots(),
                build.compiledProject().getResources(),
                layout.classes().get(0),
                layout.dependencies(),
                javac);
    }

    /**
     * @param libraries without the module's own classes
     */
    public Compilation tests(List<String> javac, List<Path> libraries) {
        return of(
                "testCompile",
                layout.testSourceRoots(),
                build.compiledProject().getTestResources(),
                layout.testClasses().get(0),
                Stream.concat(layout.classes().stream(), libraries.stream()).toList(),
                javac);
    }

    private Compilation of(
            String goal,
            List<Path> roots,
            List<Resource> resources,
            Path output,
            List<Path> classPath,
            List<String> javac) {
        List<PluginConfiguration> runs =
                steps.stream()
                        .filter(step -> step.getArtifactId().equals(COMPILER))
                        .filter(step -> step.getGoal().equals(goal))
                        .map(this::configuration)
                        .toList();
        PluginConfiguration pom =
                runs.isEmpty() ? configuration(build.execution()).with(null) : runs.get(0);
        Path generated =
                pom.path("generatedTestSourcesDirectory")
                        .or(() -> pom.path("generatedSourcesDirectory"))
                        .orElse(layout.buildDirectory().resolve("generated-sources/annotations"));
        List<Path> sources = roots.stream().filter(root -> !root.equals(generated)).toList();
        List<String> options = new ArrayList<>(javac);
        List<Path> processors = takeProcessorPath(options, pom, classPath);
        completeOptions(options, pom);

        ResourceCopies copies = new ResourceCopies(resources, layout.baseDirectory(), steps, build);
        OtherSteps others = new OtherSteps(steps, layout, build.compiledProject());
        Optional<String> compiles =
                refusal.or(
                                () ->
                                        runs.size() == 1
                                                ? unusual(pom, output, options)
                                                : Optional.of(
                                                        "the build runs %s %d times"
                                                                .formatted(goal, runs.size())))
                        .or(() -> others.changeClasses(sources));
        return new Compilation(
                sources,
                copies.plain(),
                List.of(output),
                output,
                generated,
                classPath,
                processors,
                options,
                new ToolWork(
                        compiles.orElse(null),
                        Stream.concat(copies.others(), others.inputs().stream())
                                .distinct()
                                .toList()));
    }

    /** With no path of its own, javac finds processors and plugins on the class path. */
    private static List<Path> takeProcessorPath(
            List<String> options, PluginConfiguration pom, List<Path> classPath) {
        int at = options.indexOf("-processorpath");
        if (at >= 0 && at + 1 < options.size()) {
            options.remove(at);
            return Stream.of(options.remove(at).split(File.pathSeparator)).map(Path::of).toList();
        }
        boolean named =
                options.stream().anyMatch(option -> option.matches("-processor|-Xplugin:.*"));
        boolean sought =
                !options.contains("-proc:none")
                        && (Runtime.version().feature() < NO_IMPLICIT_PROCESSING
                                || pom.text("proc").isPresent()
                                || options.contains("-proc:full"));
        return named || (sought && classPath.stream().anyMatch(Compilations::offersProcessor))
                ? classPath
                : List.of();
    }

    /** What bears on the class files, though not on whether a test compiles. */
    private static void completeOptions(List<String> options, PluginConfiguration pom) {
        options.removeIf(option -> option.startsWith("-J"));
        if (pom.flag("debug", true)) {
            options.add(0, pom.text("debuglevel").map(level -> "-g:" + level).orElse("-g"));
        }
        pom.text("encoding").ifPresent(name -> options.addAll(List.of("-encoding", name.strip())));
        if (!pom.flag("showWarnings", true) && !pom.flag("failOnWarning", false)) {
            options.add("-nowarn");
        }
    }

    private Optional<String> unusual(PluginConfiguration pom, Path output, List<String> options) {
        if (build.toolchains().getToolchainFromBuildContext("jdk", build.session()) != null) {
            return Optional.of("the build compiles with a toolchain");
        }
        Stream<String> set =
                Stream.of(
                                "executable",
                                "jdkToolchain",
                                "includes",
                                "testIncludes",
                                "excludes",
                                "testExcludes",
                                "compilerArguments",
                                "testCompilerArguments")
                        .filter(
                                name ->
                                        pom.text(name).isPresent()
                                                || !pom.objects(name).isEmpty());
        Stream<String> turnedOn =
                Stream.of("skip", "skipMain", "multiReleaseOutput")
                        .filter(name -> pom.flag(name, false));
        List<String> changed = new ArrayList<>();
        if (!pom.text("compilerId").orElse("javac").equals("javac")) {
            changed.add("compilerId");
        }
        if (!pom.path("outputDirectory").orElse(output).equals(output)) {
            changed.add("outputDirectory");
        }
        if (!pom.items("compileSourceRoots").isEmpty()) {
            changed.add("compileSourceRoots");
        }
        if (pom.text("proc").filter("only"::equals).isPresent()) {
            changed.add("proc");
        }
        options.stream()
                .filter(option -> option.matches("(-cp|-p|-d|-s|--?[a-z-]*path|--patch-module)(=.*)?"))
                .forEach(changed::add);
        return Stream.of(set, turnedOn, changed.stream())
                .flatMap(names -> names)
                .findFirst()
                .map(name -> "the pom sets the compiler's " + name);
    }

    private PluginConfiguration configuration(MojoExecution step) {
        return PluginConfiguration.of(step, build.compiledProject(), build.session().clone());
    }

    private static boolean offersProcessor(Path entry) {
        if (!Files.isRegularFile(entry)) {
            return Files.exists(entry.resolve(PROCESSORS));
        }
        try (ZipFile jar = new ZipFile(entry.toFile())) {
            return jar.getEntry(PROCESSORS) != null;
        } catch (IOException noJar) {
            return false;
        }
    }
}
