package dev.mutastic.worker.agent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The libraries that the tests use without leaving the JVM, and that a sealed script may therefore
 * use too. With no native code loaded, a library gets outside only through the JDK, where the seal
 * refuses it. A dependency is known by its package, and the JDK by its class.
 */
public final class UsedLibraries {
    private static final Set<String> USED = ConcurrentHashMap.newKeySet();

    /** They may hold a file or a connection open, which the seal would not hear of. */
    private static final Set<String> WENT_OUTSIDE = ConcurrentHashMap.newKeySet();

    private static volatile Set<String> admitted = Collections.emptySet();
    private static volatile boolean watching;

    private UsedLibraries() {}

    public static void watch() {
        watching = true;
    }

    /** The project's code, or a script, is about to call the library. */
    public static void entering(String library) {
        if (!ScriptSandbox.isGuarded()) {
            if (!USED.contains(library)) {
                USED.add(library);
            }
        } else if (!(ScriptSandbox.isClosed() && admitted.contains(library) && isInside(library))) {
            ScriptSandbox.leaving();
        }
    }

    /** Those that tests have used since this was last asked, and that have stayed inside. */
    public static List<String> take() {
        List<String> inside = new ArrayList<>(new TreeSet<>(USED));
        USED.clear();
        inside.removeIf(library -> !isInside(library));
        return inside;
    }

    /** From now on, scripts may call these. */
    public static void admit(Collection<String> libraries) {
        admitted = new HashSet<>(libraries);
    }

    public static String packageOf(String className) {
        return className.substring(0, className.lastIndexOf('.') + 1);
    }

    private static boolean isInside(String library) {
        return !WENT_OUTSIDE.contains(library) && !UnseenWriters.hasNativeCode();
    }

    /** A test writes a file, or uses a socket or a process, through the libraries on the stack. */
    static void wentOutside() {
        if (!watching) {
            return;
        }
        List<String> through = new ArrayList<>();
        List<String> calledByProject = new ArrayList<>();
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (frame.getMethodName().equals("<clinit>")) {
                // What a library does as it starts depends on no argument.
                return;
            } else if (Effects.isProjectClass(frame.getClassName())) {
                calledByProject = new ArrayList<>(through);
            } else {
                through.add(frame.getClassName());
            }
        }
        // On a thread of its own, a library has no frame of the project below it.
        for (String type : calledByProject.isEmpty() ? through : calledByProject) {
            WENT_OUTSIDE.add(packageOf(type));
            if (!calledByProject.isEmpty()) {
                WENT_OUTSIDE.add(type);
            }
        }
    }
}
