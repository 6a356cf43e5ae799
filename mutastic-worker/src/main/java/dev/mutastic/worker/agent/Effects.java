package dev.mutastic.worker.agent;

import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stops tests that would end the JVM, or do what the engine has not permitted. */
public class Effects {
    private static Set<String> mainClasses = Collections.emptySet();
    private static Set<String> testClasses = Collections.emptySet();
    private static Set<String> inliningClasses = Collections.emptySet();
    private static volatile @Nullable Permits permits;
    private static volatile boolean armed;
    private static volatile boolean startedProcess;
    private static volatile @Nullable String refusal;
    private static volatile @Nullable String exit;

    private Effects() {}

    /** Comes before any hook is in place. */
    public static void ask(Permits engine) {
        permits = engine;
    }

    public static void start(Set<String> main, Set<String> test, Set<String> inlining) {
        mainClasses = main;
        testClasses = test;
        inliningClasses = inlining;
    }

    public static boolean isMainClass(String name) {
        return mainClasses.contains(name);
    }

    public static boolean mayHoldMutant(String name) {
        return mainClasses.contains(name) || inliningClasses.contains(name);
    }

    public static boolean isProjectClass(String name) {
        return mainClasses.contains(name) || testClasses.contains(name);
    }

    /** While armed, exits are stopped. */
    public static void arm(boolean on) {
        if (on) {
            forgive();
        }
        armed = on;
    }

    public static void forgive() {
        refusal = null;
        exit = null;
    }

    public static boolean armed() {
        return armed;
    }

    /** What the engine has not let the tests do since this was armed, if anything. */
    public static @Nullable String refusal() {
        return refusal;
    }

    /** The call that tried to end the JVM since this was armed, if any did. */
    public static @Nullable String exit() {
        return exit;
    }

    public static void exiting(int status) {
        // A signal also ends here, on a thread of its own, and must still end the JVM.
        if (armed && !Thread.currentThread().getName().startsWith("SIG")) {
            exit = "exit with status " + status;
            throw new Halt("the code under test tried to end the JVM");
        }
    }

    /** A socket or a look-up, which only a script may not make. */
    public static void reachingOut() {
        ScriptSandbox.refuse();
    }

    public static boolean startedProcess() {
        return startedProcess;
    }

    static void startingProcess() {
        ScriptSandbox.refuse();
        startedProcess = true;
    }

    static Permits permits() {
        return Objects.requireNonNull(permits);
    }

    static void obey(String answer) {
        if (!answer.isEmpty()) {
            refusal = answer;
            throw new Halt("the code under test tried to " + answer);
        }
    }

    static boolean inMainCode() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (isProjectClass(frame.getClassName())) {
                return isMainClass(frame.getClassName());
            }
        }
        return false;
    }
}
