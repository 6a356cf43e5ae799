package dev.mutastic.worker.agent;

import java.util.List;

/**
 * Asks the engine before tests change what is outside the JVM, so that it can keep a copy or keep
 * other workers away. Each answer is empty, or says what the tests must not do.
 */
public interface Permits {
    /** {@code byMainCode} is only known of a file that is not there yet. */
    String toChange(String path, boolean byMainCode);

    String toMove(String from, String to);

    /** The JDK has made up a name for a temporary file or folder. */
    String toMakeTemporary(String path);

    /** {@code paths} are the files that the command's words may name. */
    String toRun(String command, List<String> paths);

    String toReach(String server);

    /** Tests asked about these paths. {@code nativeCode} if some is about to be loaded. */
    void toWatch(List<String> paths, boolean nativeCode);
}
