package dev.mutastic.core.mutants.source;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.source.KotlinTokens.Token;
import dev.mutastic.events.model.SkipKind;
import dev.mutastic.events.model.SourceFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the views of the mutants in one Kotlin file. */
final class KotlinViews {
    private KotlinViews() {}

    /** By fingerprint. A file that cannot be read gives no spans, but still Kotlin's words. */
    static Map<String, SourceView> of(Path file, String fileName, List<Mutant> mutants) {
        // Kotlin's compiler reads UTF-8, whatever the project's encoding is.
        SourceText text = new SourceText(SourceFiles.read(file, StandardCharsets.UTF_8));
        List<Token> tokens = KotlinTokens.of(text.content());
        Map<String, SourceView> views = new HashMap<>();
        for (Mutant mutant : mutants) {
            int number = mutant.site().line();
            KotlinLine line = KotlinLine.of(text, tokens, number);
            // What the compiler wrote has no token, though one on its line may look like it.
            boolean generated = mutant.skip() != null && mutant.skip().kind() == SkipKind.GENERATED;
            Edit edit = generated ? null : KotlinEdits.of(line, mutant);
            views.put(
                    mutant.fingerprint(),
                    edit == null
                            ? new SourceView(
                                    fileName,
                                    number,
                                    null,
                                    null,
                                    null,
                                    KotlinEdits.describe(line, mutant))
                            : new SourceView(
                                    fileName,
                                    number,
                                    text.span(edit.start(), edit.end()),
                                    text.content().substring(edit.start(), edit.end()),
                                    edit.spacedReplacement(text.content()),
                                    edit.description()));
        }
        return views;
    }
}
