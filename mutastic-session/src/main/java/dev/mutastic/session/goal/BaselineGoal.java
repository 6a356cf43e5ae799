package dev.mutastic.session.goal;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.baseline.BaselineFile;
import dev.mutastic.aggregator.baseline.BaselineUpdate;
import dev.mutastic.events.EventReader;
import dev.mutastic.session.job.CurrentResults;
import dev.mutastic.session.job.ModuleJob;
import dev.mutastic.session.settings.GoalContext;
import java.nio.file.Path;
import java.util.List;

/** Records the mutants that no test catches. */
public record BaselineGoal(GoalContext context) {
    public void run() {
        Format format = context.format();
        BaselineFile file = new BaselineFile(context.root());
        file.check();
        List<ModuleJob> jobs = CurrentResults.jobs(context);
        if (jobs.isEmpty()) {
            context.notices()
                    .warn("The baseline is left as it is: every module is skipped or has no code.");
            return;
        }
        Path events = CurrentResults.refresh(context, jobs, format);
        List<String> lines =
                BaselineUpdate.apply(file, context.tool(), sink -> EventReader.read(events, sink));
        switch (format) {
            case HUMAN, GITHUB -> context.console().say(lines);
            case AGENT -> context.console().quote(lines);
            case JSONL -> lines.forEach(context.notices()::info);
        }
    }
}
