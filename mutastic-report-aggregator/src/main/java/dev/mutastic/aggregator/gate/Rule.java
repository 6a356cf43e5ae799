package dev.mutastic.aggregator.gate;

import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.model.BuildTool;
import java.io.IOException;

/** One way to judge a run. */
@FunctionalInterface
public interface Rule {
    /**
     * @param run one module's run or a merged one, whose last event is yet to be written
     * @return {@code run.finished()} with the rule's own fields added, and the verdict
     */
    GateOutcome judge(RecordedRun run, BuildTool tool) throws IOException;
}
