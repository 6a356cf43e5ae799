package dev.mutastic.worker.agent;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Notes the processes that tests start, and has each JVM among them load the {@link ClassStandIns},
 * however its class path is given. Such a JVM gets the same hooks, for those that it starts.
 */
public class ChildJvms {
    private static final String VARIABLE = "JAVA_TOOL_OPTIONS";
    private static final List<String> LAUNCHERS =
            Arrays.asList("java", "java.exe", "javaw", "javaw.exe");
    private static final List<Process> RUNNING = new CopyOnWriteArrayList<>();
    private static volatile List<String> options = Collections.emptyList();
    private static volatile boolean throughScripts;
    private static volatile boolean ran;

    private ChildJvms() {}

    static void give(List<String> jvmOptions, boolean alsoThroughScripts) {
        options = jvmOptions;
        throughScripts = alsoThroughScripts;
    }

    /** Whether a process has been running at any time since this was last asked. */
    public static boolean takeRan() {
        boolean answer = ran;
        for (Process process : RUNNING) {
            if (!process.isAlive()) {
                RUNNING.remove(process);
            }
        }
        ran = anyRunning();
        return answer;
    }

    /** As of the last {@link #takeRan}. */
    public static boolean anyRunning() {
        return !RUNNING.isEmpty();
    }

    /** The command to run in place of this one. */
    public static String[] command(String[] command, @Nullable String folder) {
        if (Reads.attachesToThisJvm(command)) {
            return command;
        }
        ran |= ClassReads.isOn();
        List<String> words = new ArrayList<>(Arrays.asList(command));
        if (isJvm(command)) {
            words.addAll(1, options);
        } else {
            new ProgramArguments(folder).replaceIn(words);
        }
        return words.toArray(new String[0]);
    }

    /**
     * Any other program may start a JVM too, and only the environment reaches that one. It then
     * prints the variable to standard error, which some tests mind.
     *
     * @param given null for this JVM's own
     */
    public static @Nullable Map<String, String> environment(
            @Nullable Map<String, String> given, String[] command) {
        if (!throughScripts || isJvm(command)) {
            return given;
        }
        // The JDK only accepts its own kind of map.
        Map<String, String> variables = new ProcessBuilder().environment();
        if (given != null) {
            variables.clear();
            variables.putAll(given);
        }
        String ours = '"' + String.join("\" \"", options) + '"';
        variables.put(VARIABLE, (ours + " " + variables.getOrDefault(VARIABLE, "")).trim());
        return variables;
    }

    public static void started(Object process) {
        if (ClassReads.isOn()) {
            RUNNING.add((Process) process);
        }
    }

    private static boolean isJvm(String[] command) {
        return LAUNCHERS.contains(new File(command[0]).getName());
    }
}
