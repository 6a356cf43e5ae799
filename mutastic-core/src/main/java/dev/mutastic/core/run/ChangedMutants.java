package dev.mutastic.core.run;

import dev.mutastic.core.engine.request.Since;
import dev.mutastic.core.incremental.change.ChangedLines;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.source.SourceMapper;
import dev.mutastic.core.mutants.source.SourceView;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.Scope;
import dev.mutastic.events.model.Span;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The mutants of a module whose source touches a changed line, and the size of that change. */
record ChangedMutants(List<Mutant> mutants, Scope scope) {
    private static final List<String> SOURCES = List.of("*.java", "*.kt", "*.groovy", "*.scala");

    static ChangedMutants since(Since since, ModuleLayout layout, List<Mutant> all) {
        Path base = layout.baseDirectory();
        List<Path> roots = layout.sourceRoots().stream().map(base::resolve).toList();
        ChangedLines changes = ChangedLines.since(since.ref(), since.start(), base, roots, SOURCES);
        Set<String> files = new HashSet<>();
        roots.forEach(root -> files.addAll(changes.filesIn(root)));
        // Generated sources would all be new if git did not ignore them.
        Set<String> generated = Set.copyOf(changes.filesIn(layout.buildDirectory()));
        SourceMapper mapper = new SourceMapper(layout);
        Map<String, BitSet> linesByMutant = new HashMap<>();
        mapper.byFile(all)
                .forEach(
                        (file, mutants) -> {
                            BitSet lines = new BitSet();
                            for (String name : namesOf(file, layout, changes)) {
                                if (!generated.contains(name) && !changes.linesOf(name).isEmpty()) {
                                    files.add(name);
                                    lines.or(changes.linesOf(name));
                                }
                            }
                            if (!lines.isEmpty()) {
                                mutants.forEach(
                                        each -> linesByMutant.put(each.fingerprint(), lines));
                            }
                        });
        files.removeAll(generated);
        int lineCount = files.stream().mapToInt(file -> changes.linesOf(file).cardinality()).sum();
        return new ChangedMutants(
                touched(all, linesByMutant, mapper),
                new Scope(since.ref(), files.size(), lineCount));
    }

    /** A compiler may read a folder that Maven does not know. The file's name must do then. */
    private static List<String> namesOf(Path file, ModuleLayout layout, ChangedLines changes) {
        if (Files.exists(file)) {
            return List.of(changes.nameOf(file));
        }
        return changes.filesIn(layout.baseDirectory()).stream()
                .filter(name -> ("/" + name).endsWith("/" + file.getFileName()))
                .toList();
    }

    private static List<Mutant> touched(
            List<Mutant> all, Map<String, BitSet> linesByMutant, SourceMapper mapper) {
        List<Mutant> inChangedFiles =
                all.stream()
                        .filter(mutant -> linesByMutant.containsKey(mutant.fingerprint()))
                        .toList();
        Map<String, SourceView> views =
                inChangedFiles.isEmpty() ? Map.of() : mapper.map(inChangedFiles);
        return inChangedFiles.stream()
                .filter(
                        mutant ->
                                touches(
                                        Objects.requireNonNull(views.get(mutant.fingerprint())),
                                        Objects.requireNonNull(
                                                linesByMutant.get(mutant.fingerprint()))))
                .toList();
    }

    private static boolean touches(SourceView view, BitSet lines) {
        Span span = view.span();
        int first = Math.max(1, view.line());
        int last = span == null ? first : span.end().line() - (span.end().column() == 1 ? 1 : 0);
        return !lines.get(first, Math.max(first, last) + 1).isEmpty();
    }
}
