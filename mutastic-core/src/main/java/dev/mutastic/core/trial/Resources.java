package dev.mutastic.core.trial;

import dev.mutastic.core.model.SetupException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;

/** Keeps two workers from using one file or port at the same time. */
final class Resources {
    private static final String PORT = "port ";

    private final Set<String> taken = new HashSet<>();

    synchronized void acquire(Set<String> names) {
        try {
            while (!Collections.disjoint(names, taken)) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SetupException("The run was stopped before it finished. Run it again.", e);
        }
        taken.addAll(names);
    }

    synchronized void release(Set<String> names) {
        taken.removeAll(names);
        notifyAll();
    }

    /** Whether a port that the tests bind is still bound. */
    static boolean anyPortBound(Set<String> names) {
        return names.stream()
                .filter(name -> name.startsWith(PORT))
                .anyMatch(name -> isBound(Integer.parseInt(name.substring(PORT.length()))));
    }

    /** Only ever given files that the tests or their code made during this run. */
    static void remove(Collection<String> files) {
        // In this order, a folder comes after what is in it.
        for (String file : files.stream().sorted(Comparator.reverseOrder()).toList()) {
            try {
                Files.deleteIfExists(Path.of(file));
            } catch (IOException inUse) {
                // A test that minds will fail its control.
            }
        }
    }

    private static boolean isBound(int port) {
        try {
            new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
            new java.net.DatagramSocket(port, InetAddress.getLoopbackAddress()).close();
            return false;
        } catch (IOException bound) {
            return true;
        }
    }
}
