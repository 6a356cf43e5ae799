package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.project.ModuleLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Says where each mutant is in the source, and what it changes there. */
public final class SourceMapper {
    private final ModuleLayout layout;

    public SourceMapper(ModuleLayout layout) {
        this.layout = layout;
    }

    /** The mutants by their source file, or the path that it would have. Parses nothing. */
    public Map<Path, List<Mutant>> byFile(List<Mutant> mutants) {
        SourceLocator locator = new SourceLocator(layout);
        return mutants.stream()
                .collect(Collectors.groupingBy(mutant -> locator.locate(mutant.site().home())));
    }

    /** A view of every mutant, by fingerprint. Where the source cannot be used, it has no span. */
    public Map<String, SourceView> map(List<Mutant> mutants) {
        SourceLocator locator = new SourceLocator(layout);
        Map<String, SourceView> views = new LinkedHashMap<>();
        Map<Path, List<Mutant>> inJavaFiles = new LinkedHashMap<>();
        Map<Path, List<Mutant>> inKotlinFiles = new LinkedHashMap<>();
        Map<Path, String> names = new HashMap<>();
        for (Mutant mutant : mutants) {
            Path file = locator.locate(mutant.site().home());
            String name = names.computeIfAbsent(file, locator::relativeName);
            views.put(
                    mutant.fingerprint(),
                    new SourceView(
                            name,
                            mutant.site().line(),
                            null,
                            null,
                            null,
                            mutant.wording().description()));
            if (name.endsWith(".java")) {
                inJavaFiles.computeIfAbsent(file, key -> new ArrayList<>()).add(mutant);
            } else if (mutant.site().owner().isKotlin()) {
                inKotlinFiles.computeIfAbsent(file, key -> new ArrayList<>()).add(mutant);
            }
        }
        inKotlinFiles.forEach(
                (file, its) -> views.putAll(KotlinViews.of(file, locator.relativeName(file), its)));
        // Without the module, even loading the classes that use its trees would fail.
        if (ModuleLayer.boot().findModule("jdk.compiler").isPresent()) {
            List<Path> roots = new ArrayList<>(layout.dependencies());
            roots.addAll(0, layout.classes());
            ClassPath classes = new ClassPath(List.of(), roots);
            JavaParser.parse(inJavaFiles.keySet(), layout.sourceEncoding())
                    .forEach(
                            (file, parsed) ->
                                    views.putAll(
                                            JavaViews.of(
                                                    parsed,
                                                    locator.relativeName(file),
                                                    inJavaFiles.getOrDefault(file, List.of()),
                                                    classes)));
        }
        return views;
    }
}
