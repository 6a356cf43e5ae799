package dev.mutastic.core.mutants.ignore;

import dev.mutastic.events.model.SourceFiles;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Today's lines of the source files under one folder. */
public final class SourceLines {
    /** A string, a character, a comment, a word, or any other sign. */
    private static final Pattern TOKEN =
            Pattern.compile(
                    "\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|//.*|/\\*.*?\\*/|\\w++|\\S",
                    Pattern.DOTALL | Pattern.UNICODE_CHARACTER_CLASS);

    private final Path root;
    private final Charset encoding;
    private final Map<String, List<String>> files = new HashMap<>();

    public SourceLines(Path root, Charset encoding) {
        this.root = root;
        this.encoding = encoding;
    }

    /** Without its indentation; empty if there is no such line. */
    public String at(String file, int line) {
        List<String> lines = of(file);
        return line < 1 || line > lines.size() ? "" : lines.get(line - 1).strip();
    }

    /** How many lines of the file have this code. */
    long count(String file, String code) {
        List<String> wanted = tokens(code);
        return of(file).stream().filter(line -> tokens(line).equals(wanted)).count();
    }

    /** Spacing and comments are not code. */
    static boolean sameCode(String one, String other) {
        return tokens(one).equals(tokens(other));
    }

    private static List<String> tokens(String line) {
        return TOKEN.matcher(line)
                .results()
                .map(MatchResult::group)
                .filter(token -> !token.startsWith("//") && !token.startsWith("/*"))
                .toList();
    }

    /** None if the file cannot be read. */
    public List<String> of(String file) {
        return files.computeIfAbsent(file, this::read);
    }

    private List<String> read(String file) {
        try {
            return SourceFiles.read(root.resolve(file), encoding).lines().toList();
        } catch (InvalidPathException notAName) {
            return List.of();
        }
    }
}
