package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.List;

/**
 * What tests are about to do outside the JVM. The answer is a text: empty if they may, and
 * otherwise what they must not do.
 */
public final class PermitRequest {
    /** What {@link #subject} and {@link #paths} hold. */
    public enum Kind {
        /** The subject is a path. */
        CHANGE,
        /** The subject is the path that moves, and the one other path is where to. */
        MOVE,
        /** The subject is a path with a made-up name. */
        TEMPORARY,
        /** The subject is a command, and the paths are those that its words may name. */
        COMMAND,
        /** Native code is about to be loaded. The paths are those that tests have asked about. */
        NATIVE,
        /** Tests that have native code or run commands have asked about the paths. */
        ASKED,

        /** The subject is a server. */
        SERVER
    }

    public Kind kind = Kind.CHANGE;
    public String subject = "";
    public List<String> paths = new ArrayList<>();

    /** Whether the code under test makes the file, rather than a test. */
    public boolean byMainCode;
}
