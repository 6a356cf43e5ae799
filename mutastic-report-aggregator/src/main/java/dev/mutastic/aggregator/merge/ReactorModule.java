package dev.mutastic.aggregator.merge;

import java.nio.charset.Charset;
import java.nio.file.Path;

/**
 * A module of the build, as it is checked out here.
 *
 * @param id {@code groupId:artifactId}
 * @param buildDirectory its {@code target}
 */
public record ReactorModule(
        String id, Path baseDirectory, Path buildDirectory, Charset sourceEncoding) {
    /** The folder of its results. */
    public Path results() {
        return buildDirectory.resolve("mutastic").toAbsolutePath().normalize();
    }
}
