package dev.mutastic.maven.recompile;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.TestLifecycle;
import dev.mutastic.maven.config.PluginConfiguration;
import dev.mutastic.session.stored.CompiledCode.Compilation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoExecution;

/** Reads what the compiler plugin does in one compiled module. */
public final class Compilations {

    private static final String PROCESSORS =
            "META-INF/services/javax.annotation.processing.Processor";

    /** From this release on, javac looks for processors on the class path only if it is asked. */
    private static final int NO_IMPLICIT_PROCESSING = 23;

    private final Build build;
    private final ModuleLayout layout;
    private final TestLifecycle lifecycle;

    public Compilations(Build build, TestLifecycle lifecycle, ModuleLayout layout) {
        this.build = build;
        this.lifecycle = lifecycle;
        this.layout = layout;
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
        PluginConfiguration pom =
                lifecycle
                        .last("maven-compiler-plugin", goal)
                        .map(this::configuration)
                        .orElseGet(() -> configuration(build.execution()).with(null));
        Path generated =
                pom.path("generatedTestSourcesDirectory")
                        .or(() -> pom.path("generatedSourcesDirectory"))
                        .orElse(layout.buildDirectory().resolve("generated-sources/annotations"));
        List<Path> sources = roots.stream().filter(root -> !root.equals(generated)).toList();
        List<String> options = new ArrayList<>(javac);
        List<Path> processors = takeProcessorPath(options, pom, classPath);
        completeOptions(options, pom);

        return new Compilation(
                sources,
                resources.stream()
                        .map(Resource::getDirectory)
                        .map(layout.baseDirectory()::resolve)
                        .map(Path::normalize)
                        .distinct()
                        .toList(),
                List.of(output),
                output,
                generated,
                classPath,
                processors,
                options);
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
