package dev.mutastic.maven.it;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Counts for the tests of {@code flaky-tests}, which cannot use files since those are put back
 * after each trial. A datagram {@code 1 name} adds one, and {@code 0 name} only asks.
 */
public final class CounterServer {
    private CounterServer() {}

    /** The port goes into the file {@code port}, and each count into one under {@code counts}. */
    public static void start(File project) throws IOException {
        DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
        Files.writeString(project.toPath().resolve("port"), "" + socket.getLocalPort());
        Thread thread = new Thread(() -> serve(socket, project.toPath().resolve("counts")));
        thread.setDaemon(true);
        thread.start();
    }

    private static void serve(DatagramSocket socket, Path folder) {
        Map<String, Integer> counts = new HashMap<>();
        try (socket) {
            while (true) {
                DatagramPacket packet = new DatagramPacket(new byte[100], 100);
                socket.receive(packet);
                String[] words =
                        new String(packet.getData(), 0, packet.getLength(), UTF_8).split(" ", 2);
                String count =
                        counts.merge(words[1], Integer.parseInt(words[0]), Integer::sum).toString();
                Files.createDirectories(folder.resolve(words[1]).getParent());
                Files.writeString(folder.resolve(words[1]), count);
                packet.setData(count.getBytes(UTF_8));
                socket.send(packet);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
