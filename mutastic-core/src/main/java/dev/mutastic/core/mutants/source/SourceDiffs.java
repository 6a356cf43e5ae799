package dev.mutastic.core.mutants.source;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.SourceDiff;
import dev.mutastic.events.model.SourceFiles;
import dev.mutastic.events.model.Span;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Gives the mutants of a module their diffs. It keeps one file, as they mostly come by file. */
public final class SourceDiffs {
    private final ModuleLayout layout;
    private String file = "";
    private DiffWriter writer = new DiffWriter("", false);

    public SourceDiffs(ModuleLayout layout) {
        this.layout = layout;
    }

    /** Null without a span, and if the file no longer has the original there. */
    public synchronized @Nullable SourceDiff of(SourceView view) {
        Span span = view.span();
        if (span == null || view.original() == null || view.replacement() == null) {
            return null;
        }
        if (!view.file().equals(file)) {
            file = view.file();
            boolean kotlin = !file.endsWith(".java");
            Charset encoding = kotlin ? StandardCharsets.UTF_8 : layout.sourceEncoding();
            writer =
                    new DiffWriter(
                            SourceFiles.read(layout.baseDirectory().resolve(file), encoding),
                            kotlin);
        }
        return writer.write(span, view.original(), view.replacement());
    }
}
