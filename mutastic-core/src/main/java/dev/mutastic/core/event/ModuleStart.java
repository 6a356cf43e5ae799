package dev.mutastic.core.event;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one module of a merged run ran on.
 *
 * @param share only in a shard
 */
public record ModuleStart(RunIdentity identity, @Nullable Share share) {
    public ModuleStart {
        Objects.requireNonNull(identity, "identity");
    }

    public String module() {
        return identity.module();
    }
}
