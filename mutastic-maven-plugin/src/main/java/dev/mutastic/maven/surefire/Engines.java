package dev.mutastic.maven.surefire;

import dev.mutastic.maven.build.Library;
import java.util.List;

/** The engines of the JUnit Platform that a worker needs, whether or not the project has them. */
record Engines(boolean jupiter, boolean vintage, boolean testNg) {
    static final Engines NONE = new Engines(false, false, false);

    static final String JUNIT4 = "junit:junit";
    static final String TESTNG = "org.testng:testng";
    static final String COMMONS = "org.junit.platform:junit-platform-commons";
    static final String ENGINE_API = "org.junit.platform:junit-platform-engine";
    static final String PLATFORM_RUNNER = "org.junit.platform:junit-platform-runner";
    static final String JUPITER_API = "org.junit.jupiter:junit-jupiter-api";
    static final String JUPITER = "org.junit.jupiter:junit-jupiter-engine";
    static final String VINTAGE = "org.junit.vintage:junit-vintage-engine";

    static boolean has(List<Library> libraries, String key) {
        return libraries.stream().anyMatch(library -> library.key().equals(key));
    }

    /** The vintage engine needs JUnit 4.12, and passes over classes with the Platform's runner. */
    static boolean vintageRunsAll(List<Library> libraries) {
        return hasAtLeast(libraries, JUNIT4, "4.12") && !has(libraries, PLATFORM_RUNNER);
    }

    static boolean hasAtLeast(List<Library> libraries, String key, String version) {
        return libraries.stream()
                .anyMatch(library -> library.key().equals(key) && !library.isOlderThan(version));
    }
}
