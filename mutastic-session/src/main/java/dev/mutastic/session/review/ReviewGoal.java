package dev.mutastic.session.review;

import dev.mutastic.aggregator.ReviewFile;
import dev.mutastic.aggregator.console.ReviewView;
import dev.mutastic.aggregator.markdown.ReviewPacket;
import dev.mutastic.aggregator.store.ReviewProgressFile;
import dev.mutastic.aggregator.store.StateFolder;
import dev.mutastic.core.incremental.change.ChangedPaths;
import dev.mutastic.core.review.Discovery;
import dev.mutastic.core.review.ProjectMap;
import dev.mutastic.core.review.ReviewPipeline;
import dev.mutastic.core.review.ReviewSettings;
import dev.mutastic.events.model.review.Classification;
import dev.mutastic.events.model.review.Classification.State;
import dev.mutastic.events.model.review.MutationResult;
import dev.mutastic.events.model.review.ReviewProgress;
import dev.mutastic.events.model.review.ReviewReport;
import dev.mutastic.session.project.Settings;
import dev.mutastic.session.settings.GoalContext;
import dev.mutastic.session.settings.ReviewParameters;
import java.nio.file.Path;
import java.util.Optional;

/** Says whether a change is done: compiles it, runs the tests that it affects, and mutates it. */
public record ReviewGoal(GoalContext context) {
    public Optional<ReviewReport> run() {
        Settings parameters = context.settings();
        if (parameters.skipped()) {
            context.notices().info("The review is skipped.");
            return Optional.empty();
        }
        ReviewSettings settings = ReviewParameters.of(context);
        ReviewView view = context.formatOfRun().review(context.console());
        ProjectMap project = context.project().map();
        Path target = context.project().top().reportsDirectory();
        ReviewFile json = new ReviewFile(target.resolve("mutastic"));
        if (!settings.dryRun()) {
            json.discard();
        }
        ReviewProgressFile store =
                new ReviewProgressFile(new StateFolder(project.root()), context.notices());
        ReviewProgress earlier = parameters.flag("reset") ? ReviewProgress.NONE : store.read();
        Discovery found =
                Discovery.of(
                        project,
                        parameters.text("since").orElse(ChangedPaths.HEAD),
                        earlier.scans());
        if (!found.leftOut().isEmpty()) {
            context.notices()
                    .warn(
                            "Changed files outside this build's modules are not reviewed: %s, such as %s."
                                    .formatted(found.leftOut().size(), found.leftOut().get(0)));
        }
        ReviewPipeline pipeline =
                new ReviewPipeline(found, settings, earlier, store::write, view::decided);
        ReviewReport report = runStages(pipeline, project.root(), json.folder());
        view.finished(report, json.write(report));
        return Optional.of(report);
    }

    /** The line to fail the build with, if the review is blocked. */
    public static Optional<String> failure(ReviewReport report) {
        return Optional.of(report)
                .filter(done -> done.classification().state() == State.BLOCKED)
                .map(ReviewGoal::blocked);
    }

    private static String blocked(ReviewReport report) {
        Classification verdict = report.classification();
        MutationResult mutation = report.mutation();
        String cause =
                mutation == null || mutation.untried().count() == 0
                        ? ""
                        : "\n" + mutation.untried().inWords();
        return "The review is BLOCKED. %s%s\nNext: %s"
                .formatted(verdict.reason(), cause, verdict.recommendation());
    }

    private ReviewReport runStages(ReviewPipeline pipeline, Path root, Path results) {
        try (ReviewMutation mutation = new ReviewMutation(context, root)) {
            return pipeline.run(
                    new ReviewPipeline.Stages(
                            new ReactorCheck(context, root),
                            new ReactorTests(context, root, mutation),
                            mutation,
                            new ReviewPacket(results)::write));
        }
    }
}
