package dev.mutastic.aggregator.report;

import java.io.IOException;

/** Writes one report. All reports share a single pass over the run's source files. */
public interface ReportWriter {
    /** The next source file, by name. A run can exceed the heap, so a writer keeps little of it. */
    default void add(MutatedFile file) throws IOException {}

    /** Writes the rest, and leaves the stream open. */
    void finish() throws IOException;
}
