package dev.mutastic.core.incremental.cache;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mutastic.core.incremental.impact.RecordedTests;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a store or a journal holds.
 *
 * @param format {@link #FORMAT}, unless another version wrote it
 * @param parts the hash of each part by its key, in the order of the numbers that the rest uses
 * @param finished null in a journal, as are the tests
 */
record StoreContents(
        int format,
        String module,
        Map<String, String> environment,
        Map<String, Long> parts,
        List<StoredVerdict> entries,
        @Nullable FinishedRuns finished,
        @Nullable RecordedTests tests) {
    static final int FORMAT = 6;

    static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);
}
