package dev.mutastic.session.goal;

import dev.mutastic.aggregator.Format;
import dev.mutastic.events.RunEstimated;
import dev.mutastic.session.job.CurrentResults;
import dev.mutastic.session.job.IncludeGlobs;
import dev.mutastic.session.job.ModuleJob;
import dev.mutastic.session.settings.GoalContext;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** Says how long the goal {@code run} would take, and what costs most. */
public record EstimateGoal(GoalContext context) {
    /**
     * A run also has to start the build. More than this went on compiling, which it need not
     * repeat.
     */
    private static final Duration MOST_FOR_THE_BUILD = Duration.ofSeconds(5);

    public void run() {
        Format format = context.formatOfRun();
        Instant started = context.project().started();
        List<ModuleJob> jobs = CurrentResults.jobs(context);
        RunEstimated total =
                RunEstimated.of(
                        Collections.min(
                                        List.of(
                                                MOST_FOR_THE_BUILD,
                                                Duration.between(started, Instant.now())))
                                .toMillis());
        for (ModuleJob job : jobs) {
            total = total.plus(job.estimate());
        }
        if (context.project().isMerged()) {
            new IncludeGlobs(context.project()).check();
        }
        format.show(total, context.console());
    }
}
