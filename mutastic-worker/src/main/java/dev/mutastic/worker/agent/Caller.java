package dev.mutastic.worker.agent;

import org.jspecify.annotations.Nullable;

/** Who called the hooked method of the JDK that is now running, as the stack shows it. */
final class Caller {
    private static final String AGENT = "dev.mutastic.worker.agent.";
    private static final String[] JDK = {"java.", "javax.", "sun.", "com.sun.", "jdk."};

    /** These hand an answer on and keep nothing of it. */
    private static final String[] FORGETFUL = {
        "java.io.",
        "java.lang.",
        "java.net.",
        "java.nio.",
        "java.util.",
        "kotlin.",
        "sun.nio.",
        "jdk.internal.loader.",
        "jdk.internal.module.",
        "sun.net.www.protocol.file.",
        "sun.net.www.protocol.jar."
    };

    /** Within those, these classes and methods do keep it. */
    private static final String[] KEEPING = {
        "java.util.logging.", "java.util.prefs.", "java.util.ResourceBundle", "<clinit>"
    };

    private final StackTraceElement[] stack = new Throwable().getStackTrace();
    private final int hooked;

    /** The innermost frame of the project, or the end of the stack. */
    private final int project;

    Caller() {
        int at = 0;
        while (at < stack.length && stack[at].getClassName().startsWith(AGENT)) {
            at++;
        }
        hooked = at;
        while (at < stack.length && !Effects.isProjectClass(stack[at].getClassName())) {
            at++;
        }
        project = at;
    }

    /** Whether the worker asked for its own purposes. */
    boolean isWorker() {
        for (int at = hooked; at < project; at++) {
            String name = stack[at].getClassName();
            if (!startsWithAny(name, JDK)) {
                return name.startsWith("dev.mutastic.worker.");
            }
        }
        return false;
    }

    /** Whether the project's code asked, by itself or through a library. */
    boolean isProject() {
        return project < stack.length;
    }

    /** Whether a library or the JDK may keep the answer, and use it in later tests. */
    boolean mayKeepAnswer() {
        for (int at = hooked; at < project; at++) {
            if (!startsWithAny(stack[at].getClassName(), FORGETFUL)) {
                return true;
            }
        }
        return !isProject() || isThrough(KEEPING);
    }

    /** The innermost class of the project whose initialiser is running on this thread. */
    @Nullable String initialiser() {
        for (int at = project; at < stack.length; at++) {
            String name = stack[at].getClassName();
            if (stack[at].getMethodName().equals("<clinit>") && Effects.isProjectClass(name)) {
                return name;
            }
        }
        return null;
    }

    /** Whether the name of the class that called the hooked method starts in one of these ways. */
    boolean isDirectly(String... starts) {
        return hooked + 1 < stack.length && startsWithAny(stack[hooked + 1].getClassName(), starts);
    }

    /** Whether a class or a method whose name starts so lies between the hook and the project. */
    boolean isThrough(String... starts) {
        for (int at = hooked; at < project; at++) {
            if (startsWithAny(stack[at].getClassName(), starts)
                    || startsWithAny(stack[at].getMethodName(), starts)) {
                return true;
            }
        }
        return false;
    }

    private static boolean startsWithAny(String name, String[] starts) {
        for (String start : starts) {
            if (name.startsWith(start)) {
                return true;
            }
        }
        return false;
    }
}
