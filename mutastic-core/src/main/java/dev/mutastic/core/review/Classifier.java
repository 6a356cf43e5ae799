package dev.mutastic.core.review;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.events.model.Untried;
import dev.mutastic.events.model.review.Blocker;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.Classification;
import dev.mutastic.events.model.review.Classification.Confidence;
import dev.mutastic.events.model.review.Classification.State;
import dev.mutastic.events.model.review.Decision;
import dev.mutastic.events.model.review.MutationResult;
import dev.mutastic.events.model.review.MutationResult.Miss;
import dev.mutastic.events.model.review.Stage;
import dev.mutastic.events.model.review.TestResult;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The last stage: whether the change is done, and what to run next. */
record Classifier(
        StagePolicy policy, @Nullable TestResult test, @Nullable MutationResult mutation) {

    Classification classify(List<Decision> decisions, List<Blocker> blockers) {
        ReviewSettings settings = policy.settings();
        if (settings.dryRun()) {
            return new Classification(
                    State.ADVISORY,
                    Confidence.LOW,
                    "This is a dry run: the decisions suppose that each stage passes.",
                    settings.again().review());
        }
        if (!blockers.isEmpty()) {
            return blocked(blockers.get(0).stage());
        }
        if (policy.isAdvisory()) {
            return new Classification(
                    State.ADVISORY,
                    Confidence.HIGH,
                    "No change needs building or testing. The next command tests the whole project.",
                    settings.commands().run());
        }
        List<String> skipped =
                decisions.stream()
                        .filter(each -> each.needed() && each.action() == Decision.Action.SKIP)
                        .map(each -> each.stage().label())
                        .toList();
        if (skipped.isEmpty()) {
            return complete();
        }
        return new Classification(
                State.PARTIAL,
                test == null ? Confidence.LOW : Confidence.MEDIUM,
                "The change needs %s, which maxCost left out."
                        .formatted(String.join(" and ", skipped)),
                settings.again().with("maxCost", "high").review());
    }

    private Classification blocked(Stage stage) {
        if (mutation != null && mutation.blockers().isEmpty()) {
            return underTheGate(mutation);
        }
        return new Classification(
                State.BLOCKED,
                stage == Stage.MUTATION ? Confidence.MEDIUM : Confidence.HIGH,
                stage.label() + " did not pass. Fix what it found, then review again.",
                policy.settings().again().review());
    }

    private Classification underTheGate(MutationResult result) {
        // Why mutants were not tried may quote the project's text, so only the blocker says it.
        String low =
                result.untried().count() == 0
                        ? "The mutation score is under the gate. "
                        : "The mutation score is under the gate, with the mutants that could not be tried counted as missed. ";
        Optional<Miss> first =
                result.files().stream()
                        .sorted(Comparator.comparingDouble(file -> file.score().percent()))
                        .flatMap(file -> file.misses().stream())
                        .filter(miss -> miss.untried() == null)
                        .findFirst();
        return first.isPresent()
                ? new Classification(
                        State.BLOCKED,
                        Confidence.HIGH,
                        low + "The next command shows a test to write.",
                        first.get().command())
                : new Classification(
                        State.BLOCKED,
                        Confidence.MEDIUM,
                        low + policy.settings().commands().tool().say(Untried.NEXT_STEP),
                        policy.settings().again().review());
    }

    private Classification complete() {
        boolean sources = policy.change().files().stream().anyMatch(ChangedFile::canBeMutated);
        boolean scored = mutation != null && mutation.score().total() > mutation.untried().count();
        Confidence confidence = Confidence.HIGH;
        String reason = "Every stage that the change needs has passed";
        if (test == null || test.passed() == 0) {
            confidence = Confidence.LOW;
            reason += ", but no test ran";
        } else if (sources && !scored) {
            confidence = Confidence.MEDIUM;
            reason += ", but no mutant has tried the tests";
        }
        CommandLine again = policy.settings().again();
        return new Classification(
                State.COMPLETE,
                confidence,
                reason + ".",
                sources && mutation == null
                        ? again.with("includeMutation", "true").with("maxCost", "high").review()
                        : policy.settings().commands().build());
    }
}
