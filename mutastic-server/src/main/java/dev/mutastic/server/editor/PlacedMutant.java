package dev.mutastic.server.editor;

import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.core.run.ListedMutant;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.model.Span;
import dev.mutastic.server.rpc.ClientPaths;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A mutant of the build, and what the editor knows it by.
 *
 * @param file as the editor names it
 * @param real the file's real path
 */
record PlacedMutant(String file, Path real, ListedMutant listed, EditorMutant shown) {
    private static final Comparator<ListedMutant> IN_FILE =
            Comparator.comparingInt((ListedMutant mutant) -> mutant.location().line())
                    .thenComparingInt(mutant -> mutant.location().column())
                    .thenComparing(ListedMutant::fingerprint);

    /**
     * @param mutants all that their files have, so that each gets the same name every time
     */
    static List<PlacedMutant> of(List<ListedMutant> mutants, ClientPaths paths) {
        List<PlacedMutant> placed = new ArrayList<>();
        mutants.stream()
                .sorted(IN_FILE)
                .collect(Collectors.groupingBy(paths::fileOf, TreeMap::new, Collectors.toList()))
                .forEach((file, own) -> placed.addAll(ofFile(file, own, paths)));
        return placed;
    }

    MutantKey key() {
        return new MutantKey(listed.module(), listed.fingerprint());
    }

    boolean hasId(String id) {
        return id.equals(shown.id()) || id.equals(listed.fingerprint());
    }

    /**
     * The editor tells mutants apart by operator, place and replacement, and not by id. Those that
     * share all three get a number, or a catch could hide a miss.
     */
    private static List<PlacedMutant> ofFile(
            Path file, List<ListedMutant> mutants, ClientPaths paths) {
        String name = paths.nameOf(file);
        Path real = FilePaths.real(file);
        List<String> lines = paths.sourceOf(mutants.get(0));
        Map<String, Long> perId =
                mutants.stream()
                        .collect(Collectors.groupingBy(ListedMutant::id, Collectors.counting()));
        Map<List<Object>, Integer> alike = new HashMap<>();
        List<PlacedMutant> placed = new ArrayList<>();
        for (ListedMutant mutant : mutants) {
            Span span =
                    Objects.requireNonNullElseGet(
                            mutant.location().span(),
                            () -> Span.wholeLine(mutant.location().line(), lines));
            int number =
                    alike.merge(
                            List.of(
                                    mutant.operator(),
                                    span,
                                    String.valueOf(mutant.mutation().replacement())),
                            1,
                            Integer::sum);
            EditorMutant shown =
                    EditorMutant.discovered(
                            perId.getOrDefault(mutant.id(), 1L) > 1
                                    ? mutant.fingerprint()
                                    : mutant.id(),
                            mutant.operator() + (number == 1 ? "" : " #" + number),
                            mutant.mutation(),
                            span);
            placed.add(new PlacedMutant(name, real, mutant, shown));
        }
        return placed;
    }
}
