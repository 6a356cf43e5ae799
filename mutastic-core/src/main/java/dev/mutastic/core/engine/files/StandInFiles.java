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
 */
public record StandInFiles(
        Map<Path, byte[]> contents, boolean loaded, boolean throughScripts, int probes) {
    public static StandInFiles of(Map<Path, byte[]> contents, boolean throughScripts) {
        return new StandInFiles(contents, true, throughScripts, 0);
    }
}
