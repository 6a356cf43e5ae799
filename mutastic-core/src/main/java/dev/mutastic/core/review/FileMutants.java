package dev.mutastic.core.review;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.source.SourceLocator;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.review.MutationResult.Miss;
import dev.mutastic.events.model.review.MutationResult.MutatedFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** The mutants of some of a module's source files. */
public final class FileMutants {
    private FileMutants() {}

    /**
     * Runs the mutants of every class that was compiled from the files, as far as the request
     * includes it.
     *
     * @param files each file's name in the result, by its real path
     * @param engine gives a sink the events of a request's run
     */
    public static List<MutatedFile> run(
            RunRequest request, Map<Path, String> files, BiConsumer<RunRequest, EventSink> engine) {
        ModuleLayout layout = request.layout();
        List<String> classes = classesOf(files.keySet(), request);
        Map<String, MutantResult> results = new LinkedHashMap<>();
        if (!classes.isEmpty()) {
            engine.accept(
                    request.ofWholeClasses(classes),
                    event -> {
                        if (event instanceof MutantResult result) {
                            // A revision takes the place of the first result.
                            results.put(result.get(MutantResult.FINGERPRINT), result);
                        }
                    });
        }
        Map<Path, List<MutantResult>> byFile = new HashMap<>();
        for (MutantResult result : results.values()) {
            among(files.keySet(), layout.baseDirectory().resolve(result.location().file()))
                    .map(file -> byFile.computeIfAbsent(file, unused -> new ArrayList<>()))
                    .ifPresent(ofFile -> ofFile.add(result));
        }
        return files.entrySet().stream()
                .map(
                        file ->
                                score(
                                        file.getValue(),
                                        byFile.getOrDefault(file.getKey(), List.of()),
                                        request.commands()))
                .toList();
    }

    private static List<String> classesOf(Set<Path> files, RunRequest request) {
        Path classes = request.layout().classes();
        if (!Files.isDirectory(classes)) {
            return List.of();
        }
        SourceLocator sources = new SourceLocator(request.layout());
        return CompiledClasses.read(classes).stream()
                .filter(request.selection().classFilter())
                .filter(type -> among(files, sources.search(type.node())).isPresent())
                .map(CompiledClass::name)
                .toList();
    }

    /**
     * A source in a folder that the build does not declare cannot be located, so it goes by name.
     */
    static Optional<Path> among(Set<Path> files, Path source) {
        return Files.exists(source)
                ? Optional.of(FilePaths.real(source)).filter(files::contains)
                : files.stream().filter(file -> file.endsWith(source.getFileName())).findFirst();
    }

    static MutatedFile score(String path, List<MutantResult> results, CommandLine commands) {
        int caught = (int) results.stream().filter(result -> result.status().caught()).count();
        List<Miss> misses =
                results.stream()
                        .filter(each -> each.status().uncaught() || each.whyUntried().isPresent())
                        .map(
                                each ->
                                        new Miss(
                                                each.id(),
                                                each.location().line(),
                                                each.mutation().description(),
                                                commands.explain(each.id()),
                                                each.whyUntried().orElse(null)))
                        .sorted(Comparator.comparingInt(Miss::line).thenComparing(Miss::id))
                        .toList();
        return new MutatedFile(path, caught, misses);
    }
}
