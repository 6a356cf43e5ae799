package dev.mutastic.core.advice.why;

import dev.mutastic.core.advice.trace.TracePlace;
import dev.mutastic.core.mutants.ignore.SourceLines;
import dev.mutastic.core.project.ModuleLayout;
import java.util.List;

/** Quotes lines of a module's tests. */
final class TestCode {
    private static final int QUOTED = 70;

    private final List<SourceLines> roots;

    TestCode(ModuleLayout layout) {
        this.roots =
                layout.testSourceRoots().stream()
                        .map(root -> new SourceLines(root, layout.sourceEncoding()))
                        .toList();
    }

    /** The line's code and where it is; only where, if its source is not at hand. */
    String quote(TracePlace place) {
        String name = place.className();
        String file = name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/') + place.file();
        return roots.stream()
                .map(root -> root.at(file, place.line()).replaceFirst(";\\s*(//[^\"]*)?$", ""))
                .filter(code -> !code.isEmpty())
                .findFirst()
                .map(code -> Phrases.code(code, QUOTED) + " (" + place.inWords() + ")")
                .orElse(place.inWords());
    }
}
