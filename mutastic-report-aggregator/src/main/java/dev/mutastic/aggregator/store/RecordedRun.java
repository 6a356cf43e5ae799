package dev.mutastic.aggregator.store;

import dev.mutastic.events.EventJson;
import dev.mutastic.events.MutantKey;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.Status;
import dev.mutastic.events.model.Untried;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A finished run, read back one source file at a time, with each mutant's last result. */
public final class RecordedRun {
    /** Where a result is in the file; {@code kept} is the result itself, while memory allows. */
    record Line(
            long offset,
            int length,
            Status status,
            String module,
            @Nullable String whyUntried,
            @Nullable MutantResult kept) {}

    private static final Comparator<MutantResult> SOURCE_ORDER =
            Comparator.<MutantResult>comparingInt(mutant -> mutant.location().line())
                    .thenComparingInt(mutant -> mutant.location().column())
                    .thenComparing(mutant -> mutant.get(MutantResult.FINGERPRINT));

    private final AtomicFile events;
    private final SortedMap<String, List<Line>> bySource;
    private final Map<MutantKey, Line> replaced;
    private final SortedMap<String, PhaseTimings> timings;
    private final RunStarted started;
    private final RunFinished finished;

    RecordedRun(
            AtomicFile events,
            SortedMap<String, List<Line>> bySource,
            Map<MutantKey, Line> replaced,
            SortedMap<String, PhaseTimings> timings,
            RunStarted started,
            RunFinished finished) {
        this.started = started;
        this.timings = timings;
        this.events = events;
        this.bySource = bySource;
        this.replaced = replaced;
        this.finished = finished;
    }

    /** The same mutants under another last event. The file is as it was. */
    public RecordedRun endingWith(RunFinished other) {
        return new RecordedRun(events, bySource, replaced, timings, started, other);
    }

    public RunStarted started() {
        return started;
    }

    public RunFinished finished() {
        return finished;
    }

    /** The source files that have mutants, by name. */
    public Set<String> files() {
        return Collections.unmodifiableSet(bySource.keySet());
    }

    /** The time that each source file's mutants took, by name. */
    public SortedMap<String, PhaseTimings> timings() {
        return Collections.unmodifiableSortedMap(timings);
    }

    /** The mutants that could not be tried. */
    public Untried untried() {
        return untriedWhere(mutant -> true);
    }

    /** The same for one module, by {@code groupId:artifactId}. */
    public Untried untriedIn(String module) {
        return untriedWhere(mutant -> module.equals(mutant.module()));
    }

    private Untried untriedWhere(Predicate<Line> wanted) {
        return new Untried(
                bySource.values().stream()
                        .flatMap(List::stream)
                        .filter(wanted)
                        .flatMap(line -> Stream.ofNullable(line.whyUntried()))
                        .sorted()
                        .toList());
    }

    /** Writes the whole stream. */
    public void copyTo(OutputStream output) throws IOException {
        Files.copy(events.current(), output);
    }

    /** A file's mutants that have a wanted status, in the order of the source. */
    public List<MutantResult> mutantsIn(String file, Predicate<Status> wanted) throws IOException {
        List<MutantResult> mutants = new ArrayList<>();
        try (RandomAccessFile stream = new RandomAccessFile(events.current().toFile(), "r")) {
            for (Line line : bySource.getOrDefault(file, List.of())) {
                if (wanted.test(line.status())) {
                    mutants.add(line.kept() != null ? line.kept() : read(stream, line));
                }
            }
        }
        mutants.sort(SOURCE_ORDER);
        return mutants;
    }

    /** A mutant's first result, if a revision replaced it. */
    public Optional<MutantResult> beforeRevision(MutantResult mutant) throws IOException {
        Line line = replaced.get(mutant.key());
        if (line == null) {
            return Optional.empty();
        }
        try (RandomAccessFile stream = new RandomAccessFile(events.current().toFile(), "r")) {
            return Optional.of(read(stream, line));
        }
    }

    private MutantResult read(RandomAccessFile stream, Line line) throws IOException {
        byte[] bytes = new byte[line.length()];
        stream.seek(line.offset());
        stream.readFully(bytes);
        if (EventJson.fromLine(bytes) instanceof MutantResult mutant) {
            return mutant;
        }
        throw new IOException("another process changed " + events.current());
    }
}
