package dev.mutastic.events.model.review;

/**
 * Whether a stage is to run, settled before it starts.
 *
 * @param needed whether the change calls for the stage; a needed one that is skipped makes the
 *     review partial
 * @param resumed whether its result is that of an earlier review of the same change
 */
public record Decision(Stage stage, Action action, String reason, boolean needed, boolean resumed) {

    /** What becomes of a stage. */
    public enum Action {
        RUN,
        SKIP,
        /** An earlier stage found something that this one cannot get past. */
        BLOCK
    }

    public Decision asResumed() {
        String done = "Resumed: an earlier review of the same change completed it.";
        return new Decision(stage, action, done, needed, true);
    }
}
