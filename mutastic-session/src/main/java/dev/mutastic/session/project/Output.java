package dev.mutastic.session.project;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.console.WorkflowCommand;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.model.Notices;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Where a session's results and notices go. */
public final class Output {
    private final Console console;
    private final Notices notices;
    private final boolean events;

    private Output(Console console, Notices log, boolean events) {
        this.console = console;
        this.notices = console.notices(log);
        this.events = events;
    }

    /**
     * Standard output, in the format that the settings choose.
     *
     * @param interactive false to print plain lines even on a terminal
     */
    public static Output standard(boolean interactive, Notices log) {
        return new Output(Console.standard(interactive), log, false);
    }

    /**
     * Prints nothing. The sink gets the events that {@code format=jsonl} would print, as they
     * happen and on any thread.
     */
    public static Output events(EventSink sink, Notices log) {
        OutputStream lines =
                new OutputStream() {
                    @Override
                    public void write(int single) {
                        throw new UnsupportedOperationException(
                                "An event is written as a whole line");
                    }

                    @Override
                    public void write(byte[] bytes, int offset, int length) {
                        try {
                            Optional.ofNullable(
                                            EventJson.fromLine(
                                                    Arrays.copyOfRange(
                                                            bytes, offset, offset + length)))
                                    .ifPresent(sink::accept);
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    }
                };
        return new Output(withoutText(lines), log, true);
    }

    /** For work that the user did not ask to see. */
    public static Console nowhere() {
        return withoutText(OutputStream.nullOutputStream());
    }

    /** A failure's text, made safe to print in a CI log. */
    public static String harmless(String failure) {
        return WorkflowCommand.disarm(failure);
    }

    public Notices notices() {
        return notices;
    }

    public Console console() {
        return console;
    }

    public Format format(Settings settings) {
        return events ? Format.JSONL : Format.parse(settings.text("format").orElse("human"));
    }

    private static Console withoutText(OutputStream raw) {
        return new Console(
                new PrintStream(OutputStream.nullOutputStream()),
                new PrintStream(raw),
                Path.of("").toAbsolutePath(),
                false,
                false);
    }
}
