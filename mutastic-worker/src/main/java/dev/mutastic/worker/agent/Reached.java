package dev.mutastic.worker.agent;

import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Notes the sites that run in {@link ClassStandIns}. A JVM that a test has started appends them to
 * a file at once, as it may be killed at any time, and the worker reads on in that file.
 */
public class Reached {
    public static final String LOG = "reached";

    private static boolean[] seen = new boolean[0];
    private static @Nullable FileOutputStream toWorker;
    private static @Nullable DataInputStream fromChildren;

    private Reached() {}

    static void start(int sites, File log, boolean inChild) throws IOException {
        seen = new boolean[sites];
        if (sites > 0 && inChild) {
            toWorker = new FileOutputStream(log, true);
        } else if (sites > 0) {
            fromChildren = new DataInputStream(new FileInputStream(log));
        }
    }

    public static void site(int number) throws IOException {
        if (!seen[number]) {
            seen[number] = true;
            if (toWorker != null) {
                toWorker.write(ByteBuffer.allocate(Integer.BYTES).putInt(number).array());
            }
        }
    }

    /** Those since this was last asked, as the bytes of a bit set. */
    public static byte[] takeOwn() {
        BitSet sites = new BitSet();
        for (int number = 0; number < seen.length; number++) {
            if (seen[number]) {
                seen[number] = false;
                sites.set(number);
            }
        }
        return sites.toByteArray();
    }

    public static byte[] takeChildren() {
        BitSet sites = new BitSet();
        try {
            while (fromChildren != null && fromChildren.available() >= Integer.BYTES) {
                sites.set(fromChildren.readInt());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return sites.toByteArray();
    }
}
