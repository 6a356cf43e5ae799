package dev.mutastic.core.review;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.incremental.change.ModuleChange;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.MutationResult.Miss;
import dev.mutastic.events.model.review.MutationResult.MutatedFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The mutants of some of a module's source files. */
public final class FileMutants {
    private FileMutants() {}

    /**
     * Runs the mutants of every class that was compiled from a changed file, as far as the request
     * includes it.
     *
     * @param engine gives a sink the events of a request's run
     */
    public static List<MutatedFile> run(
            RunRequest request, ModuleChange change, BiConsumer<RunRequest, EventSink> engine) {
        ModuleLayout layout = request.layout();
        List<String> classes = change.classes(request.selection().classFilter());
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
        Map<ChangedFile, List<MutantResult>> byFile = new LinkedHashMap<>();
        change.files().forEach(file -> byFile.put(file, new ArrayList<>()));
        for (MutantResult result : results.values()) {
            change.fileOf(layout.baseDirectory().resolve(result.location().file()))
                    .map(byFile::get)
                    .ifPresent(ofFile -> ofFile.add(result));
        }
        return byFile.entrySet().stream()
                .map(file -> score(file.getKey().path(), file.getValue(), request.commands()))
                .toList();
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
