package dev.mutastic.aggregator.report;

import dev.mutastic.aggregator.gate.GateOutcome;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.aggregator.store.Subfolder;
import dev.mutastic.events.model.BuildTool;

/**
 * What every report is made from: a judged run, what its gate said, and its sources.
 *
 * @param repository names the run's files as a pull request does
 */
public record ReportInput(
        RecordedRun run,
        GateOutcome outcome,
        Sources sources,
        Subfolder repository,
        BuildTool tool) {}
