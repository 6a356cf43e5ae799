package dev.mutastic.core.cache;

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
record Contents(
        int format,
        String module,
        String environment,
        List<String> parts,
        List<Entry> entries,
        @Nullable Snapshot snapshot) {
    static final int FORMAT = 3;

    static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    Contents with(List<String> names, List<Entry> others, @Nullable Snapshot other) {
        return new Contents(format, module, environment, names, others, other);
    }
}
