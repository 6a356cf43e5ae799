package dev.mutastic.core.incremental.cache;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a store or a journal holds.
 *
 * @param format {@link #FORMAT}, unless another version wrote it
 * @param parts the names of the parts, in the numbering of the entries
 */
record StoreContents(
        int format,
        String module,
        String environment,
        List<String> parts,
        List<StoredVerdict> entries,
        @Nullable FinishedRuns snapshot) {
    static final int FORMAT = 3;

    static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    StoreContents with(
            List<String> names, List<StoredVerdict> others, @Nullable FinishedRuns other) {
        return new StoreContents(format, module, environment, names, others, other);
    }
}
