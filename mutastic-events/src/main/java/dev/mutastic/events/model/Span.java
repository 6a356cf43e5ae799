package dev.mutastic.events.model;

import java.util.List;

/** A stretch of source. Lines and columns count from 1, and the end is exclusive. */
public record Span(Position start, Position end) {
    /** Stands in for a span that is not known. It is never empty, even if the file is missing. */
    public static Span wholeLine(int line, List<String> lines) {
        int length = line <= lines.size() ? lines.get(line - 1).length() : 0;
        return new Span(new Position(line, 1), new Position(line, Math.max(length, 1) + 1));
    }

    /** A place between two characters. */
    public record Position(int line, int column) {}
}
