package dev.mutastic.worker.protocol;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The libraries whose classes a JVM may load while it waits for its tests. Any other's could name a
 * class of the project, or be changed by a test on its way in.
 */
public final class FrameworkPackages {
    /** As folders. */
    public static final List<String> NAMES =
            Collections.unmodifiableList(
                    Arrays.asList(
                            "dev/mutastic/worker/",
                            "junit/",
                            "kotlin/",
                            "net/bytebuddy/",
                            "org/apache/maven/surefire/",
                            "org/assertj/",
                            "org/hamcrest/",
                            "org/junit/",
                            "org/mockito/",
                            "org/objenesis/",
                            "org/opentest4j/",
                            "org/testng/"));

    private FrameworkPackages() {}

    /** By its binary name. */
    public static boolean hold(String className) {
        String path = className.replace('.', '/');
        for (String folder : NAMES) {
            if (path.startsWith(folder)) {
                return true;
            }
        }
        return false;
    }
}
