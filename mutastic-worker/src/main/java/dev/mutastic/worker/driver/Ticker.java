package dev.mutastic.worker.driver;

import java.io.IOException;

/** A thread of ours that looks in at a fixed pace, whatever the user's code does to the JVM. */
abstract class Ticker extends Thread {
    private final long tickMillis;

    Ticker(String name, long tickMillis) {
        super(Threads.OURS, Threads.PREFIX + name);
        this.tickMillis = tickMillis;
        setDaemon(true);
    }

    /** Throws only if the engine cannot be reached, which ends the worker. */
    abstract void tick() throws IOException;

    @Override
    public final void run() {
        while (true) {
            try {
                Thread.sleep(tickMillis);
                tick();
            } catch (InterruptedException | OutOfMemoryError causedByUsersCode) {
                Thread.interrupted();
            } catch (IOException engineGone) {
                EngineConnection.end();
            }
        }
    }
}
