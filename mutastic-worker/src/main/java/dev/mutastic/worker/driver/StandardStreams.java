package dev.mutastic.worker.driver;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** Throws the tests' output away, and stands in for their input. */
final class StandardStreams extends InputStream {
    private volatile boolean blocks;
    private volatile boolean wasRead;

    private StandardStreams() {}

    static StandardStreams install() {
        StandardStreams streams = new StandardStreams();
        System.setIn(streams);
        System.setOut(nowhere());
        System.setErr(nowhere());
        return streams;
    }

    void block(boolean on) {
        blocks = on;
    }

    boolean wasRead() {
        return wasRead;
    }

    @Override
    public int read() {
        wasRead = true;
        while (blocks) {
            // Like a real stream, it is deaf to interrupts.
            Thread.interrupted();
            java.util.concurrent.locks.LockSupport.park(this);
        }
        return -1;
    }

    private static PrintStream nowhere() {
        return new PrintStream(
                new OutputStream() {
                    @Override
                    public void write(int ignored) {}

                    @Override
                    public void write(byte[] ignored, int offset, int length) {}
                });
    }
}
