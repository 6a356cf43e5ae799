package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.report.ReportInput;
import dev.mutastic.aggregator.report.ReportWriter;
import dev.mutastic.aggregator.store.RecordedRun;
import dev.mutastic.events.EventSink;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** One format of standard output. It hears of every event but the last as it happens. */
public interface View extends EventSink, AutoCloseable {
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
