package dev.mutastic.aggregator.report;

import dev.mutastic.aggregator.gate.Outcome;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.aggregator.store.Sources;

/** What every report is made from: a judged run, what its gate said, and its sources. */
public record ReportInput(RecordedRun run, Outcome outcome, Sources sources) {}
