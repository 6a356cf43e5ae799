package dev.mutastic.core.engine.files;

import java.nio.file.Path;
import java.util.Map;

/**
 * Contents that one test JVM finds in place of some class files, as do the JVMs that its tests
 * start. The files themselves are never written.
 *
 * @param contents by the path of the original
 * @param loaded false if classes are still loaded as compiled, so that only readers see these
 * @param throughScripts whether a JVM that some other program starts gets them too. It then prints
 *     a line to standard error.
 * @param probes one more than the highest probe that they report, or 0 if they report none
 * @param findsCopies whether the JVMs report where else they get these classes
 */
public record StandInFiles(
        Map<Path, byte[]> contents,
        boolean loaded,
        boolean throughScripts,
        int probes,
        boolean findsCopies) {
    /** Why a mutant that runs there could not be tried. */
    public static final String NOT_THROUGH_SCRIPTS =
            "it runs in a JVM that a script starts, whose test fails when JAVA_TOOL_OPTIONS is set";

    public StandInFiles(
            Map<Path, byte[]> contents, boolean loaded, boolean throughScripts, int probes) {
        this(contents, loaded, throughScripts, probes, false);
    }

    public StandInFiles findingCopies() {
        return new StandInFiles(contents, loaded, throughScripts, probes, true);
    }

    public static StandInFiles of(Map<Path, byte[]> contents, boolean throughScripts) {
        return new StandInFiles(contents, true, throughScripts, 0);
    }
}
