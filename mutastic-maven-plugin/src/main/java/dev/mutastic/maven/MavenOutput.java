package dev.mutastic.maven;

import dev.mutastic.events.model.Notices;
import dev.mutastic.maven.settings.MavenWords;
import dev.mutastic.session.project.Output;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.logging.Log;

/** How standard output is reached under each kind of Maven. */
final class MavenOutput {
    private static final Pattern LOG_FILE = Pattern.compile(" (-l|--log-file)[ =]");
    // Shared, so that modules that run side by side never interleave within a line.
    private static final PrintStream RAW =
            new PrintStream(new FileOutputStream(FileDescriptor.out));

    private MavenOutput() {}

    static Output of(MavenSession session, Log log) {
        return Output.standard(
                MavenWords.TOOL,
                text(),
                raw(),
                session.getRequest().isInteractiveMode() && !session.isParallel(),
                !"never".equals(System.getProperty("style.color")),
                Notices.of(log::info, log::warn, log::debug));
    }

    /** For the lines that a process of ours has printed. */
    static Consumer<String> lines(boolean forPrograms) {
        if (!forPrograms) {
            return text()::println;
        }
        PrintStream raw = raw();
        return line -> {
            byte[] bytes = (line + "\n").getBytes(StandardCharsets.UTF_8);
            raw.write(bytes, 0, bytes.length);
            raw.flush();
        };
    }

    static PrintStream raw() {
        return underDaemon() ? new DaemonLines(System.out) : RAW;
    }

    /**
     * Maven 4 turns each line of {@code System.out} into a log entry, which gains a prefix and is
     * lost under {@code -q}. A log file and the Maven daemon can be reached in no other way.
     */
    private static PrintStream text() {
        boolean logged = System.out.getClass().getName().startsWith("org.apache.maven.logging.");
        boolean elsewhere =
                underDaemon()
                        || LOG_FILE.matcher(System.getProperty("sun.java.command", "")).find();
        return logged && !elsewhere ? RAW : System.out;
    }

    private static boolean underDaemon() {
        return System.getProperty("mvnd.home") != null;
    }
}
