package dev.mutastic.core.mutants.source;

import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code // mutastic:ignore reason}, after code or alone on the line above it. */
final class IgnoreComments {
    static final String MARK = "mutastic:ignore";

    private static final Pattern COMMENT =
            Pattern.compile("(?s)//\\s*" + MARK + "(?:[\\s:]+(.*))?");

    private IgnoreComments() {}

    /** By the line that each is about. */
    static Map<Integer, Skip> in(SourceText text, Lexed lexed) {
        Map<Integer, Skip> skips = new HashMap<>();
        List<String> code = lexed.code().lines().toList();
        for (int start : lexed.lineComments()) {
            Matcher comment = COMMENT.matcher(text.content()).region(start, lexed.endOfLine(start));
            if (comment.matches()) {
                String reason = Objects.requireNonNullElse(comment.group(1), "").strip();
                int line = text.line(start);
                skips.put(
                        code.get(line - 1).isBlank() ? line + 1 : line,
                        new Skip(SkipKind.USER, reason.isEmpty() ? MARK + " comment" : reason));
            }
        }
        return skips;
    }
}
