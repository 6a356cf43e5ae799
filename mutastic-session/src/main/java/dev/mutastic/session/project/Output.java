package dev.mutastic.session.project;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.console.WorkflowCommand;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.EventSink;
import dev.mutastic.events.model.BuildTool;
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
     * @param text takes what people read
     * @param raw takes what programs read
     * @param interactive false to print plain lines even on a terminal: in batch mode, with a log
     *     file, or while other modules build side by side
     * @param colours false if the build tool is set to show none
     */
    public static Output standard(
            BuildTool tool,
            PrintStream text,
            PrintStream raw,
            boolean interactive,
            boolean colours,
            Notices log) {
        return new Output(Console.standard(tool, text, raw, interactive, colours), log, false);
    }

    /**
     * Prints nothing. The sink gets the events that {@code format=jsonl} would print, as they
     * happen and on any thread. A review's outcome is no event, but what the session returns.
     */
    public static Output events(BuildTool tool, EventSink sink, Notices log) {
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
        return new Output(withoutText(tool, lines), log, true);
    }

    /** For work that the user did not ask to see. */
    public static Console nowhere(BuildTool tool) {
        return withoutText(tool, OutputStream.nullOutputStream());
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

    private static Console withoutText(BuildTool tool, OutputStream raw) {
        return new Console(
                tool,
                new PrintStream(OutputStream.nullOutputStream()),
                new PrintStream(raw),
                Path.of("").toAbsolutePath(),
                false,
                false);
    }
}
