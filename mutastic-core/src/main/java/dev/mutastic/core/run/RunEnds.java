package dev.mutastic.core.run;

import dev.mutastic.core.event.AgentText;
import dev.mutastic.core.event.EventSink;
import dev.mutastic.core.event.OracleTotals;
import dev.mutastic.core.event.OraclesFinished;
import dev.mutastic.core.event.PhaseTimings;
import dev.mutastic.core.event.RunFinished;
import dev.mutastic.core.event.RunStarted;
import dev.mutastic.core.event.Tally;
import dev.mutastic.core.request.RunRequest;
import dev.mutastic.core.verdict.EngineSummary;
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
