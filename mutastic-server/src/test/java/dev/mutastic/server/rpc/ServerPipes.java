package dev.mutastic.server.rpc;

import dev.mutastic.events.model.Background;
import dev.mutastic.server.live.LiveBuild;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;

/** A server on a thread of its own, and the client's ends of its two streams. */
public final class ServerPipes implements AutoCloseable {
    /** The entry point of either server. */
    public interface Server {
        void run(LiveBuild build, InputStream input, OutputStream output);
    }

    public final InputStream answers;
    public final OutputStream requests;
    private final LiveBuild build;
    private final CompletableFuture<Void> ended;

    public ServerPipes(ServedShop shop, Server server) throws IOException {
        Pipe in = Pipe.open();
        Pipe out = Pipe.open();
        answers = Channels.newInputStream(out.source());
        requests = Channels.newOutputStream(in.sink());
        build = shop.live();
        ended =
                CompletableFuture.runAsync(
                        () ->
                                server.run(
                                        build,
                                        Channels.newInputStream(in.source()),
                                        Channels.newOutputStream(out.sink())),
                        new Background("server"));
    }

    public void send(String text) throws IOException {
        requests.write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Without its line break. */
    public String line() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = answers.read(); next != '\n' && next >= 0; next = answers.read()) {
            line.write(next);
        }
        return line.toString(StandardCharsets.UTF_8).strip();
    }

    /** Goes away as a client does, and waits for the server to return. */
    public void hangUp() throws IOException {
        requests.close();
        ended.join();
    }

    @Override
    public void close() throws IOException {
        try (build;
                answers) {
            hangUp();
        }
    }
}
