package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.incremental.impact.CodeHashes;
import dev.mutastic.core.incremental.impact.CodeIndex;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;

/** Another module of the build, which is edited as often as the one under test. */
public final class OtherModule {
    private OtherModule() {}

    /** Of its folder or jar. Comments, lines and the names of local variables play no part. */
    public static String hashOf(Path root) {
        CodeHashes code = CodeIndex.of(root, root, List.of()).hashes();
        return Long.toHexString(
                Hashes.ofAll(new TreeMap<>(code.classes()), new TreeMap<>(code.resources())));
    }
}
