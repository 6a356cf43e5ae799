package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.incremental.impact.CodeIndex;
import java.nio.file.Path;
import java.util.List;

/** Another module of the build, which is edited as often as the one under test. */
public final class OtherModule {
    private OtherModule() {}

    /**
     * Of its folder or jar. Comments, lines and the names of local variables play no part, and nor
     * does what its resources hold, which is an input of the tests that read it.
     */
    public static String hashOf(Path root) {
        return Long.toHexString(CodeIndex.of(List.of(root), List.of(), List.of()).hash());
    }
}
