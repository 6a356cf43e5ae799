package dev.mutastic.core.mutants.source;

import dev.mutastic.events.model.Span;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The characters of a source file, and the lines and columns that they are at. */
final class SourceText {
    private final String content;
    private final int[] lineStarts;
    private @Nullable Words words;

    SourceText(String content) {
        this.content = content;
        IntStream.Builder starts = IntStream.builder().add(0);
        for (int i = 0; i < content.length(); i++) {
            char c = content.charAt(i);
            if (c == '\n' || (c == '\r' && !content.startsWith("\n", i + 1))) {
                starts.add(i + 1);
            }
        }
        lineStarts = starts.build().toArray();
    }

    String content() {
        return content;
    }

    /** Those of a Java file's code, without its comments and literals. */
    Words words() {
        if (words == null) {
            words = new Words(new Lexed(content, false).code());
        }
        return words;
    }

    int line(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** What sets a statement before the one at the offset: a new line like its own, or a space. */
    String gapBefore(int offset) {
        int line = line(offset);
        int from = lineStarts[line - 1];
        if (line == 1 || !content.substring(from, offset).isBlank()) {
            return " ";
        }
        return content.substring(from - (content.startsWith("\r\n", from - 2) ? 2 : 1), offset);
    }

    Span span(int start, int end) {
        return new Span(position(start), position(end));
    }

    private Span.Position position(int offset) {
        int line = line(offset);
        return new Span.Position(line, offset - lineStarts[line - 1] + 1);
    }

    /** The first offset from the given one on that is neither white space nor in a comment. */
    int skipBlanks(int from) {
        int at = from;
        while (at < content.length()) {
            if (Character.isWhitespace(content.charAt(at))) {
                at++;
            } else if (content.startsWith("//", at)) {
                at = line(at) < lineStarts.length ? lineStarts[line(at)] : content.length();
            } else if (content.startsWith("/*", at)) {
                int close = content.indexOf("*/", at + 2);
                at = close < 0 ? content.length() : close + 2;
            } else {
                break;
            }
        }
        return at;
    }
}
