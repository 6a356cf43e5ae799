package dev.mutastic.core.advice.suggest.proof;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiler with the module's settings and its tests' class path. */
interface SourceCompiler extends AutoCloseable {
    /**
     * An error, or a warning where those fail the build.
     *
     * @param file null if it points at no source
     * @param line from 1
     */
    record Problem(@Nullable Path file, long line, String message) {}

    /** Empty if all the classes were written. */
    List<Problem> compile(List<Path> sources, Path output) throws IOException;

    @Override
    void close() throws IOException;
}
