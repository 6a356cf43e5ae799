package dev.mutastic.worker.agent;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.ref.WeakReference;
import java.nio.channels.Channel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The files that this JVM may still be changing. Once a file has left this list, any further change
 * to it is somebody else's, and the engine will not undo it.
 */
public final class OpenFiles {
    private static final List<Call> CALLS = new ArrayList<>();
    private static final Set<String> PERMITTED = new HashSet<>();
    private static volatile boolean any;
    private static boolean mapped;

    private OpenFiles() {}

    /** A call that changes files: first its thread, and then the stream or process that it gave. */
    private static final class Call {
        final List<String> paths;
        @Nullable Thread thread = Thread.currentThread();
        WeakReference<?> result = new WeakReference<>(null);
        @Nullable Process process;
        boolean command;

        Call(List<String> paths) {
            this.paths = paths;
        }
    }

    /** Whether there is anything to tell the engine. */
    public static boolean any() {
        return any;
    }

    public static synchronized List<String> paths() {
        CALLS.removeIf(call -> !isOpen(call));
        Set<String> open = new HashSet<>();
        for (Call call : CALLS) {
            open.addAll(call.paths);
        }
        PERMITTED.retainAll(open);
        any = !CALLS.isEmpty() || mapped || UnseenWriters.hasNativeCode();
        return new ArrayList<>(open);
    }

    /** Whether files may change with no call that we hear of. */
    public static synchronized boolean hasUnseenWriter() {
        for (Call call : CALLS) {
            if (call.command) {
                return true;
            }
        }
        return mapped;
    }

    /** The engine is about to put files back, so each needs a new permit. */
    public static synchronized void endTask() {
        PERMITTED.clear();
        mapped = false;
    }

    /** Answers whether the engine has been asked about these paths, and still counts them open. */
    static synchronized boolean calling(List<String> paths) {
        CALLS.add(new Call(paths));
        any = true;
        return PERMITTED.containsAll(paths);
    }

    static synchronized void running(List<String> paths) {
        calling(paths);
        CALLS.get(CALLS.size() - 1).command = true;
    }

    static synchronized void permitted(List<String> paths) {
        PERMITTED.addAll(paths);
    }

    static synchronized void returned(@Nullable Object result) {
        for (int i = CALLS.size() - 1; i >= 0; i--) {
            Call call = CALLS.get(i);
            if (call.thread == Thread.currentThread()) {
                call.thread = null;
                call.result = new WeakReference<>(result);
                call.process = result instanceof Process ? (Process) result : null;
                return;
            }
        }
    }

    /** From now on the engine must hear that this JVM lives, to tell its writes from later ones. */
    static void loadedNativeCode() {
        any = true;
    }

    static synchronized void mapping() {
        mapped = true;
    }

    private static boolean isOpen(Call call) {
        if (call.thread != null) {
            return isInFileCall(call.thread);
        }
        Object result = call.result.get();
        try {
            return (call.process != null && call.process.isAlive())
                    || (result instanceof Channel && ((Channel) result).isOpen())
                    || (result instanceof FileOutputStream
                            && ((FileOutputStream) result).getFD().valid())
                    || (result instanceof RandomAccessFile
                            && ((RandomAccessFile) result).getFD().valid());
        } catch (IOException neverOpened) {
            return false;
        }
    }

    /** A call that throws never says that it has returned. */
    private static boolean isInFileCall(Thread thread) {
        for (StackTraceElement frame : thread.getStackTrace()) {
            String name = frame.getClassName();
            if (name.startsWith("java.io.File")
                    || name.startsWith("sun.nio.fs.")
                    || name.equals("java.io.RandomAccessFile")
                    || name.equals("java.lang.ProcessImpl")) {
                return true;
            }
        }
        return false;
    }
}
