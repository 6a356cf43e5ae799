package dev.mutastic.aggregator.store;

import dev.mutastic.events.Event;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.FileTail;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.model.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes a run's events to a file. Past the first few megabytes it keeps in memory only where each
 * mutant's last result is, so that a run may be far larger than the heap.
 */
public final class RunRecorder implements EventSink {
    public static final String FILE_NAME = "events.jsonl";

    /** Results this early in the file are kept, which spares most runs reading it back. */
    private static final long KEPT_BYTES = 32L << 20;

    private final AtomicFile file;
    private final OutputStream output;
    private final SortedMap<String, Map<MutantKey, RecordedRun.Line>> bySource = new TreeMap<>();

    private final SortedMap<String, PhaseTimings> timings = new TreeMap<>();
    private final Map<MutantKey, RecordedRun.Line> replaced = new HashMap<>();
    private final long keptBytes;
    private long offset;
    private @Nullable RunStarted started;
    private @Nullable RunFinished finished;

    public RunRecorder(AtomicFile file) throws IOException {
        this(file, KEPT_BYTES);
    }

    RunRecorder(AtomicFile file, long keptBytes) throws IOException {
        this.keptBytes = keptBytes;
        this.file = file;
        this.output = file.output();
    }

    @Override
    public void accept(Event<?> event) {
        if (event instanceof RunFinished last) {
            finished = last;
            return;
        }
        byte[] line = EventJson.toLine(event);
        try {
            output.write(line);
        } catch (IOException e) {
            throw AtomicFile.cannotWrite(file.target(), e);
        }
        if (event instanceof MutantResult mutant) {
            MutantKey key = mutant.key();
            RecordedRun.Line earlier =
                    bySource.computeIfAbsent(mutant.location().file(), source -> new HashMap<>())
                            .put(
                                    key,
                                    new RecordedRun.Line(
                                            offset,
                                            line.length,
                                            mutant.status(),
                                            key.module(),
                                            mutant.whyUntried().orElse(null),
                                            offset < keptBytes ? mutant : null));
            if (earlier != null) {
                replaced.putIfAbsent(key, earlier);
            }
        } else if (event instanceof FileTail tail) {
            timings.put(tail.file(), tail.timings());
        } else if (event instanceof RunStarted first) {
            started = first;
        }
        offset += line.length;
    }

    /**
     * The run, to be read back. It stays readable once the file is published. Its last event is
     * held back until {@link #end}, since the verdict in it depends on the rest.
     */
    public RecordedRun finish() throws IOException {
        if (started == null || finished == null) {
            throw new IllegalStateException("The run lacks its first or its last event");
        }
        output.flush();
        SortedMap<String, List<RecordedRun.Line>> lines = new TreeMap<>();
        bySource.forEach((source, mutants) -> lines.put(source, List.copyOf(mutants.values())));
        bySource.clear();
        return new RecordedRun(file, lines, replaced, timings, started, finished);
    }

    /** Writes the last event. */
    public void end(RunFinished judged) throws IOException {
        output.write(EventJson.toLine(judged));
        output.flush();
    }
}
