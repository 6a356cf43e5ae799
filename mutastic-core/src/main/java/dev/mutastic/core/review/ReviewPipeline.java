package dev.mutastic.core.review;

import dev.mutastic.events.model.Untried;
import dev.mutastic.events.model.review.Blocker;
import dev.mutastic.events.model.review.ChangeSet;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.CheckResult;
import dev.mutastic.events.model.review.Classification;
import dev.mutastic.events.model.review.Classification.State;
import dev.mutastic.events.model.review.Decision;
import dev.mutastic.events.model.review.Decision.Action;
import dev.mutastic.events.model.review.MutationResult;
import dev.mutastic.events.model.review.ReviewProgress;
import dev.mutastic.events.model.review.ReviewReport;
import dev.mutastic.events.model.review.Stage;
import dev.mutastic.events.model.review.TestResult;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes one change through the stages, going on from where an earlier review of it stopped. */
public final class ReviewPipeline {
    private final Discovery found;
    private final ReviewSettings settings;
    private final StagePolicy policy;
    private final Consumer<ReviewProgress> store;
    private final Consumer<Decision> announce;
    private final List<Decision> decisions = new ArrayList<>();
    private final List<Blocker> blockers = new ArrayList<>();
    private ReviewProgress progress;

    /** The stages that do the work. */
    public record Stages(
            CheckStage check, TestStage test, MutationStage mutation, PacketStage packet) {}

    /**
     * @param store is given the progress after each stage
     * @param announce is given each decision before it is carried out
     */
    public ReviewPipeline(
            Discovery found,
            ReviewSettings settings,
            ReviewProgress earlier,
            Consumer<ReviewProgress> store,
            Consumer<Decision> announce) {
        this.found = found;
        this.settings = settings;
        this.policy = new StagePolicy(found.change(), settings);
        this.store = store;
        this.announce = announce;
        this.progress =
                earlier.begin(
                        found.change().fingerprint(),
                        settings.context(),
                        found.scans().unfinished());
    }

    public ReviewReport run(Stages stages) {
        ChangeSet change = found.change();
        decide(Stage.DISCOVERY, false);
        save(progress);
        CheckResult check =
                runOrResume(
                        Stage.CHECK,
                        progress.check(),
                        () -> stages.check().check(change),
                        CheckResult::blockers,
                        ReviewProgress::withCheck);
        List<ChangedFile> sources =
                change.files().stream().filter(ChangedFile::canBeMutated).toList();
        boolean mutates =
                progress.mutation() == null
                        && policy.decide(Stage.MUTATION, blockers).action() == Action.RUN;
        TestResult test =
                runOrResume(
                        Stage.TEST,
                        progress.test(),
                        () -> stages.test().test(change, mutates ? sources : List.of()),
                        TestResult::blockers,
                        ReviewProgress::withTest);
        MutationResult mutation =
                runOrResume(
                        Stage.MUTATION,
                        progress.mutation(),
                        () -> stages.mutation().mutate(sources),
                        MutationResult::blockers,
                        ReviewProgress::withMutation);
        if (mutation != null && blockers.isEmpty() && !mutation.score().reaches(settings.gate())) {
            String low =
                    "The mutation score of %s is under the gate of %s%%."
                            .formatted(mutation.score().text(), settings.gate());
            Untried untried = mutation.untried();
            String cause = untried.count() == 0 ? "" : "\n" + untried.inWords();
            blockers.add(new Blocker(Stage.MUTATION, null, 0, low + cause));
        }
        boolean packet = decide(Stage.REVIEW, false);
        decide(Stage.CLASSIFICATION, false);
        ReviewReport report = conclude(check, test, mutation);
        if (packet && !settings.dryRun()) {
            stages.packet().write(report);
        }
        return report;
    }

    /** A stage that finds blockers is not complete: its cause may lie outside the files. */
    private <R> @Nullable R runOrResume(
            Stage stage,
            @Nullable R stored,
            Supplier<R> work,
            Function<R, List<Blocker>> blockersOf,
            BiFunction<ReviewProgress, R, ReviewProgress> keep) {
        if (!decide(stage, stored != null) || settings.dryRun()) {
            return null;
        }
        if (stored != null) {
            return stored;
        }
        R result = work.get();
        blockers.addAll(blockersOf.apply(result));
        if (blockers.isEmpty()) {
            save(keep.apply(progress, result));
        }
        return result;
    }

    private boolean decide(Stage stage, boolean done) {
        Decision decision = policy.decide(stage, blockers);
        boolean runs = decision.action() == Action.RUN;
        Decision taken = runs && done ? decision.asResumed() : decision;
        decisions.add(taken);
        announce.accept(taken);
        return runs;
    }

    private ReviewReport conclude(
            @Nullable CheckResult check,
            @Nullable TestResult test,
            @Nullable MutationResult mutation) {
        Classification classification =
                new Classifier(policy, test, mutation).classify(decisions, blockers);
        List<String> blockerKeys = blockers.stream().map(ReviewPipeline::keyOf).sorted().toList();
        int repeats =
                !blockerKeys.isEmpty() && blockerKeys.equals(progress.blockers())
                        ? progress.repeats() + 1
                        : 0;
        boolean done =
                classification.state() == State.COMPLETE
                        || classification.state() == State.ADVISORY;
        save(progress.end(blockerKeys, repeats, done ? found.scans() : progress.scans()));
        return new ReviewReport(
                found.change(),
                List.copyOf(decisions),
                check,
                test,
                mutation,
                settings.gate(),
                List.copyOf(blockers),
                repeats,
                settings.dryRun(),
                classification);
    }

    /** Leaves out the line and identity hashes, which differ between two reviews of one blocker. */
    private static String keyOf(Blocker blocker) {
        String message = blocker.message().replaceAll("@\\p{XDigit}{4,}", "@");
        return blocker.stage() + " " + blocker.path() + " " + message;
    }

    private void save(ReviewProgress next) {
        progress = next;
        if (!settings.dryRun()) {
            store.accept(next);
        }
    }
}
