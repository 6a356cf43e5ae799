package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.events.Location;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Fence;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SafeText;
import java.io.File;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Standard output. It goes round the build's log, so it shows in a quiet build. Thread-safe. */
public final class Console {
    private static final String CLEAR_LINE = "\r\033[K";

    private final BuildTool tool;
    private final PrintStream text;
    private final PrintStream raw;
    private final Path workingDirectory;
    private final boolean terminal;
    private final boolean colour;
    private boolean statusShown;

    /**
     * @param text takes what people read
     * @param raw takes what programs read
     * @param terminal whether a line may be drawn again in place
     */
    public Console(
            BuildTool tool,
            PrintStream text,
            PrintStream raw,
            Path workingDirectory,
            boolean terminal,
            boolean colour) {
        this.tool = tool;
        this.text = text;
        this.raw = raw;
        this.workingDirectory = workingDirectory;
        this.terminal = terminal;
        this.colour = colour;
    }

    /**
     * This process's standard output, as the build tool lets it be reached.
     *
     * @param interactive false to print plain lines even on a terminal
     * @param colours false if the build tool is set to show none
     */
    public static Console standard(
            BuildTool tool,
            PrintStream text,
            PrintStream raw,
            boolean interactive,
            boolean colours) {
        boolean terminal =
                interactive
                        && System.getenv("CI") == null
                        && !"dumb".equals(System.getenv("TERM"))
                        && onTerminal();
        boolean colour =
                terminal && colours && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        return new Console(tool, text, raw, Path.of("").toAbsolutePath(), terminal, colour);
    }

    /** Whose words to use. */
    public BuildTool tool() {
        return tool;
    }

    /** Notices for the given log that make users' text harmless and keep clear of the bar. */
    public Notices notices(Notices log) {
        return Notices.of(
                message -> log(log::info, message),
                message -> log(log::warn, message),
                message -> log(log::debug, message));
    }

    /** A path that can be clicked or pasted: from the working directory if it lies below that. */
    public String nameOf(Path path) {
        Path absolute = workingDirectory.resolve(path).normalize();
        Path shown =
                absolute.startsWith(workingDirectory)
                        ? workingDirectory.relativize(absolute)
                        : absolute;
        return shown.toString().replace(File.separatorChar, '/');
    }

    /** A clickable {@code file:line}, as safe text. */
    String placeOf(Location location, Sources sources) {
        return SafeText.of(nameOf(sources.pathOf(location.file()))) + ":" + location.line();
    }

    /** Prints lines for people. Users' text in them is made harmless here. */
    public void say(List<String> lines) {
        print(lines.stream().map(SafeText::of).toList());
    }

    /** Prints lines that quote the project for a coding agent, as data. */
    public void quote(List<String> lines) {
        print(Fence.around(lines));
    }

    /** The same output with no colour. */
    Console plain() {
        return new Console(tool, text, raw, workingDirectory, false, false);
    }

    boolean terminal() {
        return terminal;
    }

    String paint(Style style, String words) {
        return colour ? style.apply(words) : words;
    }

    /** Prints the lines together. Users' text in them must have been through {@link SafeText}. */
    void print(List<String> lines) {
        printAsItIs(List.of(WorkflowCommand.disarm(String.join(System.lineSeparator(), lines))));
    }

    /** For our own workflow commands. */
    synchronized void printAsItIs(List<String> lines) {
        clearStatus();
        text.println(String.join(System.lineSeparator(), lines));
        text.flush();
    }

    /** Draws a line that the next output replaces. Only for a terminal. */
    synchronized void status(String line) {
        text.print("\r" + line + "\033[K");
        text.flush();
        statusShown = true;
    }

    synchronized void clearStatus() {
        if (statusShown) {
            text.print(CLEAR_LINE);
            text.flush();
            statusShown = false;
        }
    }

    void write(byte[] line) {
        raw.write(line, 0, line.length);
        raw.flush();
    }

    private synchronized void log(Consumer<String> log, String message) {
        clearStatus();
        log.accept(
                WorkflowCommand.disarm(
                        message.lines().map(SafeText::of).collect(Collectors.joining("\n"))));
    }

    private static boolean onTerminal() {
        java.io.Console console = System.console();
        if (console == null) {
            return false;
        }
        try {
            // Java 22 to 24 have a console even when output goes to a pipe.
            return (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }
}
