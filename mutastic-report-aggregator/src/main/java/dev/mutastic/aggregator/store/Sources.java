package dev.mutastic.aggregator.store;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;

/**
 * The source files that events name, relative to a project's folder.
 *
 * @param moduleEncodings in a merged run, by each module's folder with its last slash
 */
public record Sources(Path baseDirectory, Charset encoding, Map<String, Charset> moduleEncodings) {
    public Sources(Path baseDirectory, Charset encoding) {
        this(baseDirectory, encoding, Map.of());
    }

    public Path pathOf(String file) {
        try {
            return baseDirectory.resolve(file).normalize();
        } catch (InvalidPathException e) {
            // A name outside the system's charset, as under LANG=C: no such file can be opened.
            return baseDirectory.resolve(file.replaceAll("[^\\w./-]", "_"));
        }
    }

    /** The file's text; empty if it cannot be read, since a report is of use without it too. */
    public String textOf(String file) {
        Path path = pathOf(file);
        Charset charset = file.endsWith(".kt") ? StandardCharsets.UTF_8 : encodingOf(file);
        try {
            String text = new String(Files.readAllBytes(path), charset);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException e) {
            return "";
        }
    }

    private Charset encodingOf(String file) {
        for (int slash = file.lastIndexOf('/');
                slash > 0;
                slash = file.lastIndexOf('/', slash - 1)) {
            Charset own = moduleEncodings.get(file.substring(0, slash + 1));
            if (own != null) {
                return own;
            }
        }
        return encoding;
    }
}
