package dev.mutastic.session.stored;

import dev.mutastic.events.model.Background;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.Session;
import dev.mutastic.session.project.Output;
import dev.mutastic.session.project.Settings;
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
 * Does the goal in its one argument, for a front end that keeps the engine out of its own JVM.
 *
 * <p>The first line of standard input is the {@link BuildDescription}. When that input ends, the
 * goal stops as it would for a signal, so it cannot outlive the front end. Standard output is in
 * UTF-8. A line of it that starts with {@link #MARK} and a letter is for the front end: {@code
 * i}nfo, {@code w}arning, {@code d}ebug, {@code f}ailure or {@code e}nd.
 */
public final class EngineMain {
    private static final char MARK = '\u0001';
    private static final int FAILED = 1;
    private static final int STOPPED = 130;

    private final PrintStream out =
            new PrintStream(
                    new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)),
                    true,
                    StandardCharsets.UTF_8);

    private volatile boolean done;

    private EngineMain() {}

    public static void main(String[] arguments) throws IOException {
        BufferedReader input =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        String description = input.readLine();
        if (description == null) {
            System.exit(STOPPED);
            return;
        }
        EngineMain engine = new EngineMain();
        new Background("mutastic-input").execute(() -> engine.stopAtEnd(input));
        int code = engine.run(arguments[0], BuildDescription.parse(description));
        engine.done = true;
        // The front end then closes the input. A JVM is slow to end while a thread still reads.
        engine.send('e', "end");
        System.exit(code);
    }

    private int run(String goal, BuildDescription build) {
        Notices log =
                Notices.of(
                        text -> send('i', text), text -> send('w', text), text -> send('d', text));
        Output output = Output.standard(build.spelling(), out, out, false, false, log);
        DescribedProject project = new DescribedProject(build, output.notices());
        Optional<String> failure;
        try (Session session = Session.open(project, output)) {
            project.giveNotices();
            failure = ask(session, goal, project.current().settings());
        } catch (SetupException e) {
            failure = Optional.of(project.tool().explain(e));
        }
        failure.ifPresent(text -> send('f', Output.harmless(text)));
        return failure.isPresent() ? FAILED : 0;
    }

    private static Optional<String> ask(Session session, String goal, Settings settings) {
        return switch (goal) {
            case "run" -> session.run();
            case "explain" -> session.explain(settings.list("id"));
            case "verify" -> session.verify(settings.list("id"));
            case "aggregate" -> session.aggregate(settings.text("fromShards"));
            case "review" -> session.review().flatMap(Session::failureOf);
            case "estimate" -> passing(session::estimate);
            case "baseline" -> passing(session::baseline);
            case "oracles" -> passing(session::oracles);
            case "next" ->
                    passing(
                            () ->
                                    session.next(
                                            settings.wholeNumber("top", 1, Integer.MAX_VALUE)
                                                    .orElse(1)));
            case "ignore" ->
                    passing(
                            () ->
                                    session.ignore(
                                            settings.list("id"),
                                            settings.text("reason").orElse(""),
                                            settings.flag("propose"),
                                            settings.flag("accept")));
            default -> throw new IllegalArgumentException(goal);
        };
    }

    private static Optional<String> passing(Runnable goal) {
        goal.run();
        return Optional.empty();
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
