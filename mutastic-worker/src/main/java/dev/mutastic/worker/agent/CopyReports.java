package dev.mutastic.worker.agent;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * Tells the engine where this JVM gets a class that has a stand-in, other than from its file. The
 * engine can then make a stand-in for that too.
 */
public final class CopyReports {
    /** The engine makes this file only if it wants to hear. All JVMs of a run append to it. */
    public static final String LOG = "copies";

    private static volatile @Nullable FileOutputStream log;

    private CopyReports() {}

    /** To be called before the JDK has hooks, which would take the log for a test's file. */
    public static void start(String standInFolder) throws IOException {
        File file = new File(standInFolder, LOG);
        if (!standInFolder.isEmpty() && file.exists()) {
            log = new FileOutputStream(file, true);
        }
    }

    /** A class arrives with bytes that no stand-in is meant for. */
    static void loading(String source, byte[] bytes) {
        FileOutputStream to = log;
        if (to == null) {
            return;
        }
        try {
            ByteArrayOutputStream record = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(record);
            out.writeUTF(source);
            out.writeInt(bytes.length);
            out.write(bytes);
            to.write(record.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An archive is opened, or a class file is named to another program. */
    static void using(String file) {
        if (log != null) {
            loading(TestFiles.real(file), new byte[0]);
        }
    }
}
