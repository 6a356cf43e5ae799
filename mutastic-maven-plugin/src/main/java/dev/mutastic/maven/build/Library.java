package dev.mutastic.maven.build;

import java.nio.file.Path;
import org.apache.maven.artifact.versioning.ComparableVersion;

/** A jar or folder on a class path, with the coordinates that it came by. */
public record Library(String groupId, String artifactId, String version, Path file) {

    public String key() {
        return groupId + ":" + artifactId;
    }

    public boolean isOlderThan(String other) {
        return new ComparableVersion(version).compareTo(new ComparableVersion(other)) < 0;
    }
}
