package dev.mutastic.events.model.review;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one review leaves for the next. It holds the results of completed stages only.
 *
 * @param settings a hash of what else the results depend on
 * @param blockers what the last review that got to its end was blocked by
 * @param repeats how many reviews in a row before that one had the same blockers
 */
public record ReviewProgress(
        String fingerprint,
        String settings,
        @Nullable CheckResult check,
        @Nullable TestResult test,
        @Nullable MutationResult mutation,
        List<String> blockers,
        int repeats,
        Scans scans) {
    public static final ReviewProgress NONE =
            new ReviewProgress("", "", null, null, null, List.of(), 0, Scans.NONE);

    /** The results hold for the same change and settings alone. The blockers outlast an edit. */
    public ReviewProgress begin(String change, String context, Scans today) {
        return fingerprint.equals(change) && settings.equals(context)
                ? end(blockers, repeats, today)
                : new ReviewProgress(change, context, null, null, null, blockers, repeats, today);
    }

    public ReviewProgress withCheck(CheckResult result) {
        return new ReviewProgress(
                fingerprint, settings, result, test, mutation, blockers, repeats, scans);
    }

    public ReviewProgress withTest(TestResult result) {
        return new ReviewProgress(
                fingerprint, settings, check, result, mutation, blockers, repeats, scans);
    }

    public ReviewProgress withMutation(MutationResult result) {
        return new ReviewProgress(
                fingerprint, settings, check, test, result, blockers, repeats, scans);
    }

    public ReviewProgress end(List<String> blockedBy, int times, Scans today) {
        return new ReviewProgress(
                fingerprint, settings, check, test, mutation, blockedBy, times, today);
    }
}
