package dev.mutastic.maven;

import dev.mutastic.aggregator.ReviewFile;
import dev.mutastic.aggregator.console.Console;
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
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.ProjectMaps;
import dev.mutastic.maven.job.Replays;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.maven.settings.ReviewParameters;
import dev.mutastic.maven.stage.ReactorCheck;
import dev.mutastic.maven.stage.ReactorTests;
import dev.mutastic.maven.stage.ReviewMutation;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Says whether a change is done: compiles it, runs the tests that it affects, and mutates it. */
@Mojo(name = "review", aggregator = true, threadSafe = true)
public final class ReviewMojo extends MutasticMojo {
    /** Mutate the changed source files. With false, only those of a significant change. */
    @Parameter(property = "mutastic.includeMutation", defaultValue = "true")
    String includeMutation;

    /** Write review.md, for a pull request. */
    @Parameter(property = "mutastic.includePacket", defaultValue = "false")
    String includePacket;

    /** low only compiles, medium also runs tests, and high also runs mutants. */
    @Parameter(property = "mutastic.maxCost", defaultValue = "high")
    String maxCost;

    /** The score, a whole percentage, that the changed source files must reach together. */
    @Parameter(property = "mutastic.gate", defaultValue = "70")
    String gate;

    /** Only show which stages would run. */
    @Parameter(property = "mutastic.dryRun", defaultValue = "false")
    String dryRun;

    /** Forget earlier reviews, and start over. */
    @Parameter(property = "mutastic.reset", defaultValue = "false")
    String reset;

    @Override
    Optional<String> execute(Build build, Parameters parameters, Console console) {
        if (parameters.skipped()) {
            build.notices().info("The review is skipped.");
            return Optional.empty();
        }
        ReviewSettings settings = ReviewParameters.of(parameters, build);
        ReviewView view = Replays.format(build).review(console);
        ProjectMap project = ProjectMaps.of(build);
        Path target = Path.of(Modules.top(build.session()).getBuild().getDirectory());
        ReviewFile json = new ReviewFile(target.resolve("mutastic"));
        if (!settings.dryRun()) {
            json.discard();
        }
        ReviewProgressFile store =
                new ReviewProgressFile(new StateFolder(project.root()), build.notices());
        ReviewProgress earlier = parameters.flag("reset") ? ReviewProgress.NONE : store.read();
        Discovery found =
                Discovery.of(
                        project,
                        parameters.text("since").orElse(ChangedPaths.HEAD),
                        earlier.scans());
        if (!found.leftOut().isEmpty()) {
            build.notices()
                    .warn(
                            "Changed files outside this build's modules are not reviewed: %s, such as %s."
                                    .formatted(found.leftOut().size(), found.leftOut().get(0)));
        }
        ReviewPipeline pipeline =
                new ReviewPipeline(found, settings, earlier, store::write, view::decided);
        ReviewReport report = run(pipeline, build, project.root(), json.folder());
        view.finished(report, json.write(report));
        return report.classification().state() == State.BLOCKED
                ? Optional.of(failure(report))
                : Optional.empty();
    }

    private static String failure(ReviewReport report) {
        Classification verdict = report.classification();
        MutationResult mutation = report.mutation();
        String cause =
                mutation == null || mutation.untried().count() == 0
                        ? ""
                        : "\n" + mutation.untried().inWords();
        return "The review is BLOCKED. %s%s\nNext: %s"
                .formatted(verdict.reason(), cause, verdict.recommendation());
    }

    private static ReviewReport run(ReviewPipeline pipeline, Build build, Path root, Path results) {
        try (ReviewMutation mutation = new ReviewMutation(build, root)) {
            return pipeline.run(
                    new ReviewPipeline.Stages(
                            new ReactorCheck(build, root),
                            new ReactorTests(build, root, mutation),
                            mutation,
                            new ReviewPacket(results)::write));
        }
    }
}
