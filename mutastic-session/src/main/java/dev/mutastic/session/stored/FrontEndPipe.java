package dev.mutastic.session.stored;

import dev.mutastic.events.model.Background;
import dev.mutastic.events.model.Notices;
import dev.mutastic.session.project.Output;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * How a JVM of ours talks to the front end that started it.
 *
 * <p>The first line of standard input is the JSON to work on. When that input ends, the JVM stops
 * as it would for a signal, so it cannot outlive the front end. Standard output is in UTF-8. A line
 * of it that starts with {@link #MARK} and a letter is for the front end: {@code i}nfo, {@code
 * w}arning, {@code d}ebug, {@code f}ailure or {@code e}nd.
 */
public final class FrontEndPipe {
    public static final char MARK = '\u0001';

    private static final int FAILED = 1;
    private static final int STOPPED = 130;

    private final PrintStream out =
            new PrintStream(
                    new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)),
                    true,
                    StandardCharsets.UTF_8);

    private volatile boolean done;

    /** All that the JVM is for. */
    public interface Work {
        /** Gives the line to fail the build with, if any. */
        Optional<String> run(String json, PrintStream out, Notices log) throws IOException;
    }

    private FrontEndPipe() {}

    /** Does the work, and ends the JVM. */
    public static void serve(Work work) throws IOException {
        BufferedReader input =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        String json = input.readLine();
        if (json == null) {
            System.exit(STOPPED);
            return;
        }
        FrontEndPipe pipe = new FrontEndPipe();
        new Background("mutastic-input").execute(() -> pipe.stopAtEnd(input));
        Optional<String> failure =
                work.run(
                        json,
                        pipe.out,
                        Notices.of(
                                text -> pipe.send('i', text),
                                text -> pipe.send('w', text),
                                text -> pipe.send('d', text)));
        failure.ifPresent(text -> pipe.send('f', Output.harmless(text)));
        pipe.done = true;
        // The front end then closes the input. A JVM is slow to end while a thread still reads.
        pipe.send('e', "end");
        System.exit(failure.isPresent() ? FAILED : 0);
    }

    private void send(char kind, String text) {
        out.println(
                text.lines()
                        .map(line -> "" + MARK + kind + line)
                        .collect(Collectors.joining("\n")));
    }

    private void stopAtEnd(Reader input) {
        try {
            input.transferTo(Writer.nullWriter());
        } catch (IOException broken) {
            // The front end is gone all the same.
        }
        if (!done) {
            System.exit(STOPPED);
        }
    }
}
