package dev.mutastic.aggregator.store;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The source files that events name, relative to a project's folder. */
public record Sources(Path baseDirectory, Charset encoding) {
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
        Charset charset = file.endsWith(".kt") ? StandardCharsets.UTF_8 : encoding;
        try {
            String text = new String(Files.readAllBytes(path), charset);
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException e) {
            return "";
        }
    }
}
