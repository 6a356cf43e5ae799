package dev.mutastic.events.model;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads source code in the encoding that its project declares. */
public final class SourceFiles {
    private SourceFiles() {}

    /** The text without a byte order mark; empty if the file cannot be read. */
    public static String read(Path file, Charset encoding) {
        try {
            String text =
                    Files.isRegularFile(file) ? new String(Files.readAllBytes(file), encoding) : "";
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException unreadable) {
            return "";
        }
    }
}
