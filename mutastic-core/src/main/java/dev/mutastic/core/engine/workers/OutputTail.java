package dev.mutastic.core.engine.workers;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;

/** Drains a process's output, so that it never blocks, and keeps the end. */
final class OutputTail {
    private static final int KEPT_BYTES = 4_000;
    private static final long DRAIN_MILLIS = 1_000;

    private final Thread reader;
    private byte[] tail = new byte[0];

    OutputTail(InputStream output) {
        reader = new Thread(() -> drain(output), "mutastic-output");
        reader.setDaemon(true);
        reader.start();
    }

    /** For a process that has ended. */
    String text() {
        try {
            reader.join(DRAIN_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        synchronized (this) {
            return new String(tail, Charset.defaultCharset());
        }
    }

    private void drain(InputStream output) {
        byte[] buffer = new byte[KEPT_BYTES];
        try (output) {
            for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
                keep(buffer, count);
            }
        } catch (IOException closed) {
            // The process is gone.
        }
    }

    private synchronized void keep(byte[] buffer, int count) {
        int old = Math.min(tail.length, KEPT_BYTES - count);
        byte[] next = Arrays.copyOfRange(tail, tail.length - old, tail.length + count);
        System.arraycopy(buffer, 0, next, old, count);
        tail = next;
    }
}
