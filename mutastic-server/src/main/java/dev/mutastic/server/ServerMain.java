package dev.mutastic.server;

import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.server.agent.AgentServer;
import dev.mutastic.server.build.Launcher;
import dev.mutastic.server.build.ToolBuild;
import dev.mutastic.server.editor.EditorServer;
import dev.mutastic.server.live.LiveBuild;
import dev.mutastic.server.watch.Watch;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What a {@link Launcher} starts. The arguments are the description's file, and then {@code stdio},
 * {@code mcp} or {@code watch}. Editors put {@code serve} before that word.
 */
public final class ServerMain {
    private static final int FAILED = 1;
    private static final int BAD_ARGUMENTS = 2;
    private static final String USAGE =
            """
            Give the launcher one of these arguments:
              stdio  for an editor: the Mutation Server Protocol, on standard input and output
              mcp    for a coding agent: the Model Context Protocol, in the same way
              watch  for yourself: after each saved edit, the verdicts that changed""";

    private ServerMain() {}

    /** Libraries and the compiler's plugins get neither of the protocol's streams. */
    public static void main(String[] arguments) throws ReflectiveOperationException {
        InputStream in = System.in;
        OutputStream out = new BufferedOutputStream(new FileOutputStream(protocolOutput()));
        System.setIn(InputStream.nullInputStream());
        System.setOut(System.err);
        // The protocols' libraries have threads that would keep the JVM up.
        System.exit(run(List.of(arguments), in, out, System.err));
    }

    static int run(List<String> arguments, InputStream in, OutputStream out, PrintStream log) {
        String mode = String.join(" ", arguments.stream().skip(1).toList());
        Optional<Consumer<LiveBuild>> work = workFor(mode.replaceFirst("^serve ", ""), in, out);
        if (work.isEmpty()) {
            log.println(
                    mode.isEmpty()
                            ? USAGE
                            : "Mutastic cannot do \"%s\".%n%s".formatted(mode, USAGE));
            return BAD_ARGUMENTS;
        }
        Notices notices = Notices.of(log::println, log::println, detail -> {});
        try {
            Serving.run(
                    ToolBuild.at(Path.of(arguments.get(0)), System.getenv(), notices),
                    notices,
                    work.get());
            return 0;
        } catch (SetupException e) {
            log.println(e.getMessage());
            return FAILED;
        }
    }

    private static Optional<Consumer<LiveBuild>> workFor(
            String mode, InputStream in, OutputStream out) {
        return switch (mode) {
            case "stdio" -> Optional.of(build -> EditorServer.run(build, in, out));
            case "mcp" -> Optional.of(build -> AgentServer.run(build, in, out));
            case "watch" ->
                    Optional.of(
                            build ->
                                    Watch.run(
                                            build,
                                            new PrintStream(out, true, StandardCharsets.UTF_8)));
            default -> Optional.empty();
        };
    }

    /**
     * Java cannot name a descriptor by its number, and {@code /dev/fd} cannot open the sockets that
     * editors give to their children.
     */
    private static FileDescriptor protocolOutput() throws ReflectiveOperationException {
        Integer moved = Integer.getInteger(Launcher.OUTPUT_PROPERTY);
        if (moved == null) {
            return FileDescriptor.out;
        }
        FileDescriptor descriptor = new FileDescriptor();
        Field number = FileDescriptor.class.getDeclaredField("fd");
        number.setAccessible(true);
        number.setInt(descriptor, moved);
        return descriptor;
    }
}
