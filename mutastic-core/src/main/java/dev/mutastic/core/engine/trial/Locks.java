package dev.mutastic.core.engine.trial;

import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Keeps two workers from using one file, port or server at the same time. */
final class Locks {
    private static final String PORT = "port ";

    /** One lock serves for all servers: two addresses may lead to the same data. */
    private static final String SERVER = "server ";

    private final Map<String, Object> owners = new HashMap<>();

    static boolean isServer(String name) {
        return name.startsWith(SERVER);
    }

    synchronized void acquire(Object lane, Set<String> names) {
        try {
            while (!names.stream().allMatch(name -> isFree(lane, name))) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SetupException("The run was stopped before it finished. Run it again.", e);
        }
        names.forEach(name -> tryAcquire(lane, name));
    }

    synchronized boolean tryAcquire(Object lane, String name) {
        return owners.computeIfAbsent(lockOf(name), free -> lane) == lane;
    }

    synchronized void releaseAllButServers(Object lane) {
        owners.entrySet().removeIf(lock -> lock.getValue() == lane && !isServer(lock.getKey()));
        notifyAll();
    }

    synchronized void releaseAll(Object lane) {
        owners.values().removeIf(owner -> owner == lane);
        notifyAll();
    }

    private boolean isFree(Object lane, String name) {
        return owners.getOrDefault(lockOf(name), lane) == lane;
    }

    private static String lockOf(String name) {
        return isServer(name) ? SERVER : name;
    }

    /** Whether a port that the tests bind is still bound. */
    static boolean anyPortBound(Set<String> names) {
        return names.stream()
                .filter(name -> name.startsWith(PORT))
                .anyMatch(name -> isBound(Integer.parseInt(name.substring(PORT.length()))));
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
