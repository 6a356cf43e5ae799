package dev.mutastic.core.run;

import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.verdict.EngineSummary;
import dev.mutastic.events.AgentText;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.OracleTotals;
import dev.mutastic.events.OraclesFinished;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Tally;
import java.util.List;

/** Makes the events that open and close a run. */
record RunEnds(RunRequest request) {
    RunStarted started(RunMutants mutants) {
        return mutants.describe(
                RunStarted.blank()
                        .with(RunStarted.PROJECT, request.layout().name())
                        .with(RunStarted.RULE, AgentText.RULE)
                        .with(RunStarted.DECLINE, AgentText.DECLINE));
    }

    /** Gives the sink what follows the results, up to the last event, which it returns. */
    RunFinished conclude(
            LatestResults latest,
            EngineSummary summary,
            RunMutants mutants,
            OracleJob oracles,
            EventSink sink) {
        PhaseTimings timings =
                latest.publishFiles(
                        request.layout().id(),
                        summary.tailNanos(),
                        request.engine().rechecks().tailThreshold(),
                        sink);
        oracles.findings().ifPresent(sink::accept);
        OracleTotals graded =
                oracles.findings().map(found -> found.get(OraclesFinished.ORACLES)).orElse(null);
        return mutants.describe(
                finished(latest.tally(), summary)
                        .with(
                                RunFinished.PSEUDO_TESTED,
                                PseudoTestedMethods.of(mutants.all(), latest.statuses()))
                        .with(RunFinished.REUSED, latest.reused() > 0 ? latest.reused() : null)
                        .with(RunFinished.PHASE_TIMINGS, timings)
                        .with(RunFinished.ORACLES, graded),
                latest.statuses());
    }

    private RunFinished finished(Tally tally, EngineSummary summary) {
        return RunFinished.of(tally, request.threshold())
                .withJdk(summary.jdk())
                .with(RunFinished.TESTS, summary.tests())
                .with(RunFinished.WORKERS, summary.workers())
                .with(RunFinished.WORKERS_STARTED, summary.workersStarted())
                .with(RunFinished.COVERAGE_MS, summary.coverageMs())
                .with(RunFinished.FAILING, summary.failing().isEmpty() ? null : summary.failing())
                .with(RunFinished.FLAKY, summary.flaky())
                .with(RunFinished.FLAKY_EVIDENCE, summary.flakyEvidence())
                .with(
                        RunFinished.SEARCHED,
                        List.of(request.selection().searched(request.layout().id())))
                .with(RunFinished.TAIL, request.engine().rechecks().tail())
                .with(RunFinished.TAIL_THRESHOLD, request.engine().rechecks().tailThreshold())
                .with(RunFinished.DURATION_MS, 0L);
    }
}
