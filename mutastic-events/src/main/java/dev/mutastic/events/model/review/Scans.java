package dev.mutastic.events.model.review;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a project outside git is compared with: a hash of each file's contents, by path.
 *
 * @param base what the last review compared with
 * @param completed what it saw, if it left nothing to do. The first edit makes that the base; until
 *     then the change stays the same one, and can be reviewed again with more stages.
 */
public record Scans(Map<String, String> base, @Nullable Map<String, String> completed) {
    public static final Scans NONE = new Scans(Map.of(), null);

    public Map<String, String> baseFor(Map<String, String> today) {
        return completed == null || completed.equals(today) ? base : completed;
    }

    /** The same base, for a change that is not done. */
    public Scans unfinished() {
        return new Scans(base, null);
    }
}
