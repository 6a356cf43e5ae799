package dev.mutastic.events;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A property change that a field write does not fire though its like do, and what the tests made of
 * it once it was put in.
 *
 * @param writes how many writes the rule counted, this one too
 * @param caughtBy only if it appeared
 */
public record Ghost(
        String id,
        boolean experimental,
        Outcome status,
        String file,
        int line,
        @JsonProperty("class") String className,
        String method,
        String field,
        String inserted,
        Rule rule,
        int writes,
        List<Peer> peers,
        List<String> coveredBy,
        @Nullable String caughtBy,
        String rendered) {

    /** What the tests did with the call in. */
    public enum Outcome {
        APPEARED("a test expects the silence"),
        PASSED_UNSEEN("no test notices whether it fires"),
        NOT_COVERED("no test reaches the write");

        private final String words;

        Outcome(String words) {
            this.words = words;
        }

        public String inWords() {
            return words;
        }
    }

    /** Why the call is expected. */
    public enum Rule {
        SAME_FIELD,
        SIBLING_FIELDS
    }

    /**
     * A write that fires.
     *
     * @param property empty if another method of the class fires for it
     */
    public record Peer(String method, int line, String property) {}

    public Ghost withFile(String other) {
        return new Ghost(
                id,
                experimental,
                status,
                other,
                line,
                className,
                method,
                field,
                inserted,
                rule,
                writes,
                peers,
                coveredBy,
                caughtBy,
                rendered);
    }
}
