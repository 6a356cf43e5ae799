package dev.mutastic.events;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a test that failed with no mutant in.
 *
 * @param failure the class of what it threw, then those of the causes
 * @param reaches the calls that answer differently each run, outside the test's own class
 * @param reachesInTest those inside it
 * @param outside whether the failure came from a network, a database, a channel or a file
 * @param failsAlone true if it passed in its suite and failed alone; never false
 */
public record FlakyEvidence(
        String test,
        List<String> failure,
        List<String> reaches,
        List<String> reachesInTest,
        boolean outside,
        @Nullable Boolean failsAlone) {}
