package dev.mutastic.events.model;

/** A stretch of source. Lines and columns count from 1, and the end is exclusive. */
public record Span(Position start, Position end) {
    /** A place between two characters. */
    public record Position(int line, int column) {}
}
