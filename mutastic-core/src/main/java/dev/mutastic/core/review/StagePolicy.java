package dev.mutastic.core.review;

import dev.mutastic.core.review.ReviewSettings.Cost;
import dev.mutastic.events.model.review.Blocker;
import dev.mutastic.events.model.review.Category;
import dev.mutastic.events.model.review.ChangeSet;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.Decision;
import dev.mutastic.events.model.review.Decision.Action;
import dev.mutastic.events.model.review.Stage;
import java.util.List;

/** Decides whether a stage runs. */
record StagePolicy(ChangeSet change, ReviewSettings settings) {

    /**
     * @param blockers what the earlier stages found
     */
    Decision decide(Stage stage, List<Blocker> blockers) {
        return switch (stage) {
            case DISCOVERY -> run(stage, "Looks for changes against %s.".formatted(change.base()));
            case CHECK -> onCode(stage, Cost.LOW, "The change can affect the build.", blockers);
            case TEST -> onCode(stage, Cost.MEDIUM, "The change can affect tests.", blockers);
            case MUTATION -> mutation(blockers);
            case REVIEW ->
                    settings.includePacket()
                            ? run(stage, "includePacket asks for review.md.")
                            : needless(stage, "includePacket is not set.");
            case CLASSIFICATION -> run(stage, "Every review ends in a state.");
        };
    }

    /** Whether there is nothing to build or test: no change, or one to docs alone. */
    boolean isAdvisory() {
        return change.files().stream().allMatch(file -> file.category() == Category.DOCS);
    }

    private Decision mutation(List<Blocker> blockers) {
        Stage stage = Stage.MUTATION;
        String why = change.significanceReason();
        if (change.files().stream().noneMatch(ChangedFile::canBeMutated)) {
            return needless(stage, "No source file was added or edited.");
        }
        if (settings.includeMutation()) {
            return onCode(stage, Cost.HIGH, "A source file was added or edited.", blockers);
        }
        return change.significant()
                ? onCode(stage, Cost.HIGH, "The change is significant: " + why + ".", blockers)
                : needless(
                        stage,
                        "includeMutation is false, and the change is not significant: %s."
                                .formatted(why));
    }

    private Decision onCode(Stage stage, Cost cost, String reason, List<Blocker> blockers) {
        if (isAdvisory()) {
            return needless(
                    stage, change.files().isEmpty() ? "Nothing changed." : "Only docs changed.");
        }
        if (!blockers.isEmpty()) {
            String failed = blockers.get(0).stage().label() + " did not pass.";
            return new Decision(stage, Action.BLOCK, failed, true, false);
        }
        if (cost.compareTo(settings.maxCost()) > 0) {
            String tooCostly =
                    "The change needs it, but its cost is %s and maxCost is %s."
                            .formatted(cost.label(), settings.maxCost().label());
            return new Decision(stage, Action.SKIP, tooCostly, true, false);
        }
        return run(stage, reason);
    }

    private static Decision run(Stage stage, String reason) {
        return new Decision(stage, Action.RUN, reason, true, false);
    }

    private static Decision needless(Stage stage, String reason) {
        return new Decision(stage, Action.SKIP, reason, false, false);
    }
}
