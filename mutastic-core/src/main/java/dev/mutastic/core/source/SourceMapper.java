package dev.mutastic.core.source;

import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.setup.ModuleLayout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Says where each mutant is in the source, and what it changes there. */
public final class SourceMapper {
    private final ModuleLayout layout;

    public SourceMapper(ModuleLayout layout) {
        this.layout = layout;
    }

    /** A view of every mutant, by fingerprint. */
    public Map<String, SourceView> map(List<Mutant> mutants) {
        SourceLocator locator = new SourceLocator(layout);
        Map<String, SourceView> views = new LinkedHashMap<>();
        for (Mutant mutant : mutants) {
            String file = locator.relativeName(locator.locate(mutant.site().owner()));
            views.put(
                    mutant.fingerprint(),
                    new SourceView(file, mutant.site().line(), null, null, null, mutant.applied()));
        }
        return views;
    }
}
