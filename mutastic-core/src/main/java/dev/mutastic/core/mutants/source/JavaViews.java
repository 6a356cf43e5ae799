package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.AnnotationUse;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.model.Span;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the views of the mutants in one Java file. */
final class JavaViews {
    private final JavaFile file;
    private final Bodies bodies;
    private final ClassPath classes;
    private final Map<CompiledClass, OriginFinder> finders = new IdentityHashMap<>();

    private JavaViews(JavaFile file, ClassPath classes) {
        this.classes = classes;
        this.file = file;
        this.bodies = new Bodies(file);
    }

    /** By fingerprint, and only for the mutants whose span is sure. */
    static Map<String, SourceView> of(
            JavaFile file, String fileName, List<Mutant> mutants, ClassPath classes) {
        Map<String, SourceView> views = new HashMap<>();
        try {
            JavaViews maker = new JavaViews(file, classes);
            for (Mutant mutant : mutants) {
                AnnotationUse annotation = mutant.annotation();
                if (annotation != null) {
                    AnnotationViews.of(file, fileName, mutant, annotation)
                            .ifPresent(view -> views.put(mutant.fingerprint(), view));
                    continue;
                }
                Edit edit = maker.editFor(mutant);
                if (edit != null) {
                    views.put(mutant.fingerprint(), maker.view(fileName, edit));
                }
            }
        } catch (StackOverflowError nestedTooDeeply) {
            // Generated code can chain thousands of operators. Spans are not worth failing a run
            // for.
        }
        return views;
    }

    private @Nullable Edit editFor(Mutant mutant) {
        SourceChange change = mutant.wording().change();
        if (change instanceof SourceChange.ByPlugin || change instanceof SourceChange.InsertCall) {
            return null;
        }
        if (change instanceof SourceChange.EmptyMethod empty) {
            List<Bodies.Body> found =
                    bodies.candidatesFor(mutant.site().owner(), mutant.site().method());
            return found.size() == 1
                    ? ReturnEdits.emptyMethod(
                            file,
                            found.get(0).parts().get(0),
                            empty.value(),
                            mutant.wording().description())
                    : null;
        }
        for (Mutant.Copy copy : mutant.copies()) {
            Site site = copy.site();
            if (site.owner() == mutant.site().owner()) {
                OriginFinder finder =
                        finders.computeIfAbsent(
                                site.owner(), owner -> new OriginFinder(file, bodies, owner));
                SourceOrigin origin = finder.originOf(site.method(), site.instruction());
                if (origin != null && origin.role() != SourceOrigin.Role.PLUMBING) {
                    return Edits.of(
                            new CompiledSource(file, origin.path(), site, finder.calls(), classes),
                            change);
                }
            }
        }
        return null;
    }

    private SourceView view(String fileName, Edit edit) {
        String content = file.text().content();
        Span span = file.text().span(edit.start(), edit.end());
        String original = content.substring(edit.start(), edit.end());
        return new SourceView(
                fileName,
                edit.line() > 0 ? edit.line() : span.start().line(),
                span,
                original,
                edit.spacedReplacement(content),
                edit.description());
    }
}
