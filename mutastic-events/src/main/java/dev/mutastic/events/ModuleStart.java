package dev.mutastic.events;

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

    /** What the shards are together: partial only if something else than dealing made them so. */
    public ModuleStart ofAllShards() {
        return share == null ? this : new ModuleStart(identity.withPartial(share.partial()), null);
    }

    public String module() {
        return identity.module();
    }
}
