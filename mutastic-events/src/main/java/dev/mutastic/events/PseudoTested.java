package dev.mutastic.events;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/**
 * A method that tests run, and that can be emptied without any of them failing.
 *
 * @param className the binary name
 * @param method the name and descriptor
 * @param mutants the ids of the mutants that empty it, all of them missed
 */
public record PseudoTested(
        @JsonProperty("class") String className, String method, List<String> mutants) {}
