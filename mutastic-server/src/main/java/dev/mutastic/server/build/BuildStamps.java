package dev.mutastic.server.build;

import dev.mutastic.core.incremental.cache.Digest;
import dev.mutastic.session.stored.BuildDescription;
import dev.mutastic.session.stored.ClassPatterns;
import dev.mutastic.session.stored.CompiledCode;
import dev.mutastic.session.stored.ModuleOutline;
import dev.mutastic.session.stored.ReadyModule;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The state of all that a description was made from.
 *
 * @param byPath a text for each file or folder, which differs once that has changed
 */
record BuildStamps(Map<String, String> byPath) {
    /** Such a class is no test. */
    private static final Pattern ANONYMOUS = Pattern.compile(".*\\$\\d+\\.class");

    /**
     * @param since when the tool began to read the build files. It may have missed a later edit.
     */
    static BuildStamps of(BuildDescription build, long since) {
        Map<String, String> stamps = now(build);
        long now = System.currentTimeMillis();
        for (Path file : build.buildFiles()) {
            long edited = file.toFile().lastModified();
            if (Files.isRegularFile(file) && edited > since && edited <= now) {
                stamps.put(file.toString(), "edited meanwhile");
            }
        }
        return new BuildStamps(stamps);
    }

    /** The first file or folder that is no longer as it was. */
    Optional<Path> changed(BuildDescription build) {
        return now(build).entrySet().stream()
                .filter(stamp -> !stamp.getValue().equals(byPath.get(stamp.getKey())))
                .map(stamp -> Path.of(stamp.getKey()))
                .findFirst();
    }

    private static Map<String, String> now(BuildDescription build) {
        Map<String, String> stamps = new LinkedHashMap<>();
        for (Path file : build.buildFiles()) {
            stamps.put(
                    file.toString(),
                    Files.exists(file) ? new Digest().addBytes("file", file).finish() : "missing");
        }
        List<Path> built = build.modules().stream().map(ModuleOutline::buildDirectory).toList();
        Stream.concat(
                        build.engine().classPath().stream(),
                        build.compiled().values().stream().flatMap(BuildStamps::librariesOf))
                .distinct()
                .filter(library -> built.stream().noneMatch(library::startsWith))
                .map(Path::toFile)
                .filter(library -> !library.isDirectory())
                .forEach(library -> stamps.put(library.getPath(), sizeAndTime(library)));
        for (CompiledCode code : build.compiled().values()) {
            for (Path folder : code.listedFolders()) {
                List<String> names =
                        ClassPatterns.filesIn(folder)
                                .filter(ANONYMOUS.asMatchPredicate().negate())
                                .sorted()
                                .toList();
                stamps.put(folder.toString(), new Digest().add("classes", names).finish());
            }
        }
        return stamps;
    }

    /** With the JVMs of its tests. */
    private static Stream<Path> librariesOf(CompiledCode code) {
        Stream<List<Path>> compiling =
                Stream.concat(Stream.of(code.main()), code.tests().stream())
                        .flatMap(set -> Stream.of(set.classPath(), set.processorPath()));
        Stream<List<Path>> tasks =
                code.testTasks().stream()
                        .map(CompiledCode.TestTask::declared)
                        .flatMap(
                                task ->
                                        Stream.of(
                                                task.classPath(),
                                                task.runnerLibraries(),
                                                List.of(task.java())));
        Stream<List<Path>> suites =
                Stream.ofNullable(code.ready())
                        .flatMap(ready -> ready.suites().stream())
                        .map(ReadyModule.Suite::setup)
                        .flatMap(setup -> Stream.of(setup.classPath(), List.of(setup.java())));
        return Stream.of(compiling, tasks, suites).flatMap(paths -> paths).flatMap(List::stream);
    }

    private static String sizeAndTime(File library) {
        return library.length() + " " + library.lastModified();
    }
}
