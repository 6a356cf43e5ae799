package dev.mutastic.worker.driver;

import dev.mutastic.worker.agent.Effects;
import dev.mutastic.worker.protocol.Wire;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;

/** Always listens to the engine, so that the worker ends the moment the engine is gone. */
final class EngineConnection extends Thread {
    private final Wire wire;
    private final BlockingQueue<Object> messages = new LinkedBlockingQueue<>();

    EngineConnection(Wire wire) {
        super(Threads.OURS, Threads.PREFIX + "connection");
        this.wire = wire;
        setDaemon(true);
    }

    @Override
    public void run() {
        try {
            while (true) {
                messages.add(wire.receive(Object.class));
            }
        } catch (Throwable engineGone) {
            end();
        }
    }

    boolean hasNext() {
        return !messages.isEmpty();
    }

    Object next() {
        while (true) {
            try {
                return messages.take();
            } catch (InterruptedException leftByATest) {
                Thread.interrupted();
            }
        }
    }

    /** Lets shutdown hooks stop what the tests started. The engine waits only so long. */
    static void exitInOrder() {
        Effects.arm(false);
        endChildren();
        System.exit(0);
    }

    static void end() {
        try {
            Effects.arm(false);
            endChildren();
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    private static void endChildren() {
        if (!Effects.startedProcess()) {
            return;
        }
        try {
            Class<?> handle = Class.forName("java.lang.ProcessHandle");
            Object self = handle.getMethod("current").invoke(null);
            for (Object child :
                    ((Stream<?>) handle.getMethod("descendants").invoke(self)).toArray()) {
                handle.getMethod("destroyForcibly").invoke(child);
            }
        } catch (ReflectiveOperationException javaEight) {
            // There, only the engine can find them.
        }
    }
}
