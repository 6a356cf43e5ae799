package dev.mutastic.core.engine.workers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The port that one worker connects to, twice. Any program on the machine can connect too, so each
 * connection has a thread of its own to wait for the secret, and cannot delay or fail another.
 */
final class WorkerPort implements AutoCloseable {
    /** The worker's connections, in the order in which it opens them. */
    record Connections(Socket tasks, Socket classes) {}

    private final ServerSocket listener;
    private final String secret = UUID.randomUUID().toString();
    private final List<Socket> accepted = new ArrayList<>();
    private final Set<Socket> trusted = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Connections> connections = new CompletableFuture<>();

    WorkerPort() throws IOException {
        listener = new ServerSocket(0, 0, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        inBackground(this::acceptAll);
    }

    int number() {
        return listener.getLocalPort();
    }

    String secret() {
        return secret;
    }

    /** Fails if the port is closed first. */
    CompletableFuture<Connections> connections() {
        return connections;
    }

    @Override
    public synchronized void close() {
        trusted.clear();
        closeAllButTrusted();
    }

    private void acceptAll() {
        try {
            while (true) {
                add(listener.accept());
            }
        } catch (IOException closed) {
            connections.completeExceptionally(closed);
        }
    }

    private synchronized void add(Socket socket) throws IOException {
        if (listener.isClosed()) {
            socket.close();
        } else {
            accepted.add(socket);
            inBackground(() -> awaitSecret(socket));
        }
    }

    private void awaitSecret(Socket socket) {
        byte[] expected = secret.getBytes(StandardCharsets.US_ASCII);
        try {
            byte[] sent = socket.getInputStream().readNBytes(expected.length);
            if (MessageDigest.isEqual(expected, sent)) {
                trust(socket);
            }
        } catch (IOException reset) {
            // It was not the worker, or the worker has ended, which its process shows.
        }
    }

    private synchronized void trust(Socket socket) {
        trusted.add(socket);
        List<Socket> inOrder = accepted.stream().filter(trusted::contains).toList();
        if (inOrder.size() == 2) {
            connections.complete(new Connections(inOrder.get(0), inOrder.get(1)));
            closeAllButTrusted();
        }
    }

    private void closeAllButTrusted() {
        try {
            listener.close();
            for (Socket socket : accepted) {
                if (!trusted.contains(socket)) {
                    socket.close();
                }
            }
        } catch (IOException alreadyClosed) {
            // Nothing is left to release.
        }
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "mutastic-worker-port");
        thread.setDaemon(true);
        thread.start();
    }
}
