package dev.mutastic.maven.build;

import java.util.List;
import org.apache.maven.model.Dependency;

/** Fetches libraries that the module itself does not depend on. */
public interface Libraries {
    /** One jar, named {@code groupId:artifactId}. No pom is read, which keeps it cheap. */
    Library jar(String key, String version);

    /** The dependencies and all that they need at run time. */
    List<Library> withDependencies(List<Dependency> dependencies);
}
