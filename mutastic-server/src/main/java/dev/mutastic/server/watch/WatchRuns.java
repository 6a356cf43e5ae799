package dev.mutastic.server.watch;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.server.live.LiveBuild;
import dev.mutastic.session.Session;
import dev.mutastic.session.project.Output;
import dev.mutastic.session.stored.DescribedProject;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/** Makes each run of watch mode, and shows it in the format that the settings choose. */
final class WatchRuns {
    /** A file system dates files by a coarser clock than ours. */
    private static final Duration CLOCK_LAG = Duration.ofMillis(20);

    private static final int FRAMES_SHOWN = 4;

    private final LiveBuild build;
    private final PrintStream out;
    private final Format format;
    private final NewNotices notices;
    private final VerdictChanges changes = new VerdictChanges();
    private volatile Instant testsEnded = Instant.EPOCH;

    WatchRuns(LiveBuild build, PrintStream out) {
        this.build = build;
        this.notices = new NewNotices(build.notices());
        this.out = out;
        this.format =
                Format.parse(
                        new DescribedProject(build.description(), build.notices())
                                .current()
                                .settings()
                                .text("format")
                                .orElse("human"));
    }

    /** False if it was cancelled. */
    boolean run(Set<Path> edited) {
        try {
            switch (format) {
                case JSONL -> printEvents();
                case AGENT -> ask(tool -> Output.standard(tool, out, out, false, false, notices));
                case HUMAN, GITHUB -> showChanges(edited);
            }
            notices.runFinished();
        } catch (CancellationException outdated) {
            return false;
        } catch (SetupException e) {
            complain(build.description().spelling().explain(e));
        } catch (RuntimeException e) {
            complain(
                    "This run failed in Mutastic itself: %s, at %s\nPlease report that. The next edit starts another."
                            .formatted(
                                    e,
                                    Arrays.stream(e.getStackTrace()).limit(FRAMES_SHOWN).toList()));
        }
        if (format == Format.HUMAN || format == Format.GITHUB) {
            console().say(List.of("Waiting for an edit. Press Ctrl-C to stop."));
        }
        return true;
    }

    /** A time after the last run's tests, and before anything was shown of its end. */
    Instant testsEnded() {
        return testsEnded;
    }

    /** The last event waits until the run is known to have had the classes to itself. */
    private void printEvents() {
        LastLineHeld lines = new LastLineHeld(out);
        ask(
                tool -> {
                    lines.drop();
                    return Output.standard(
                            tool,
                            new PrintStream(OutputStream.nullOutputStream()),
                            new PrintStream(lines),
                            false,
                            false,
                            notices);
                });
        lines.release();
    }

    private void showChanges(Set<Path> edited) {
        Console console = console();
        Path top = new DescribedProject(build.description(), build.notices()).top().baseDirectory();
        List<String> names = edited.stream().map(file -> FilePaths.relative(top, file)).toList();
        console.say(VerdictChanges.heading(names));
        Optional<String> failure =
                ask(tool -> Output.events(tool, changes.begin(console::say), notices));
        console.say(changes.finish(names));
        failure.ifPresent(text -> console.say(text.lines().toList()));
    }

    private Optional<String> ask(Function<BuildTool, Output> output) {
        try {
            return build.ask(Map.of(), output, Session::run);
        } finally {
            testsEnded = Instant.now().minus(CLOCK_LAG);
        }
    }

    private void complain(String message) {
        if (format == Format.JSONL) {
            console().notices(build.notices()).warn(message);
        } else {
            console().say(message.lines().toList());
        }
    }

    private Console console() {
        return Output.standard(
                        build.description().spelling(), out, out, false, false, build.notices())
                .console();
    }

    /** Passes on each event as it comes, but for {@code run-finished}. */
    private static final class LastLineHeld extends OutputStream {
        private static final String LAST = "\"reason\":\"run-finished\"";

        /** An event's reason comes right after its schema and its edition. */
        private static final int HEAD = 100;

        private final PrintStream out;
        private final ByteArrayOutputStream held = new ByteArrayOutputStream();

        LastLineHeld(PrintStream out) {
            this.out = out;
        }

        @Override
        public void write(int single) {
            throw new UnsupportedOperationException("An event is written as a whole line");
        }

        @Override
        public void write(byte[] line, int offset, int length) {
            if (new String(line, offset, Math.min(length, HEAD), StandardCharsets.UTF_8)
                    .contains(LAST)) {
                held.write(line, offset, length);
            } else {
                out.write(line, offset, length);
                out.flush();
            }
        }

        void drop() {
            held.reset();
        }

        void release() {
            out.writeBytes(held.toByteArray());
            out.flush();
        }
    }
}
