package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.report.ReportInput;
import dev.mutastic.aggregator.report.ReportWriter;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunEstimated;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** One format of standard output. It hears of every event but the last as it happens. */
public interface View extends EventSink, AutoCloseable {
    /** Hears now and then what the rest of the run will take. */
    default void expect(RunEstimated left) {}

    /** Hears of a verdict whose event waits for advice. */
    default void foresee(MutantResult miss) {}

    /** Is told, before the first event, which misses the baseline accepts. */
    default void passOver(Predicate<MutantResult> accepted) {}

    /** What the view gathers in the reports' pass over the run, before it is {@link #finished}. */
    default Optional<ReportWriter> report(ReportInput input) {
        return Optional.empty();
    }

    /**
     * The run has finished and its files are in place.
     *
     * @param notes what its gate has to say
     */
    default void finished(RecordedRun run, List<String> notes) throws IOException {}

    /** The run is over, whether it finished or not. */
    @Override
    default void close() {}
}
