package dev.mutastic.worker.agent;

import java.io.File;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Hears from the JDK what tests ask for, other than files. */
public class Reads {
    private static final String ALL = "";
    private static final Set<String> PROJECT_PACKAGES = new HashSet<>();
    private static @Nullable Thread testThread;

    private Reads() {}

    static void start(Collection<String> projectClasses) {
        testThread = Thread.currentThread();
        for (String name : projectClasses) {
            PROJECT_PACKAGES.add(topPackageOf(name));
        }
    }

    public static void variable(@Nullable Object name) {
        if (name instanceof String) {
            InputLog.note(InputKind.VARIABLE, (String) name);
        }
    }

    public static void variableNames() {
        InputLog.note(InputKind.VARIABLE_NAMES, ALL);
    }

    public static void allVariables() {
        InputLog.note(InputKind.ALL_VARIABLES, ALL);
    }

    /** Only on Windows does the map of variables not report how it is then used. */
    public static void mapOfVariables() {
        if (File.separatorChar == '\\') {
            allVariables();
        }
    }

    /** {@code type} is a class or its name. */
    public static void inspecting(@Nullable Object type) {
        String name = type instanceof Class ? ((Class<?>) type).getName() : (String) type;
        if (name != null && Effects.isProjectClass(name)) {
            noteOfProject(InputKind.CLASS, name);
        }
    }

    /** Libraries look for many classes, of which the project may add only those in its packages. */
    public static void missingClass(@Nullable Object name) {
        if (InputLog.files() != null
                && name instanceof String
                && !Effects.isProjectClass((String) name)
                && PROJECT_PACKAGES.contains(topPackageOf((String) name))) {
            noteOfProject(InputKind.CLASS, (String) name);
        }
    }

    public static void line(Object frame) {
        String name = ((StackTraceElement) frame).getClassName();
        if (Effects.isProjectClass(name)) {
            noteOfProject(InputKind.LINES, name);
        }
    }

    /** The message of a {@code NullPointerException} may name a local variable. */
    public static void nullMessage(Object exception) {
        if (InputLog.files() != null) {
            StackTraceElement[] stack = ((Throwable) exception).getStackTrace();
            if (stack != null && stack.length > 0) {
                line(stack[0]);
            }
        }
    }

    public static void date() {
        if (!InputLog.isNew(InputKind.DATE, ALL)) {
            return;
        }
        Caller caller = new Caller();
        // The framework reads the clock between tests. Any other thread may work for one.
        if (!caller.isWorker() && (caller.isProject() || Thread.currentThread() != testThread)) {
            InputLog.markSeen(InputKind.DATE, ALL);
            InputLog.add(InputKind.DATE, ALL, caller, false);
        }
    }

    public static void process(Object command) {
        String[] words = (String[]) command;
        if (InputLog.files() != null && !attachesToThisJvm(words)) {
            InputLog.note(InputKind.PROCESS, new File(words[0]).getName());
        }
    }

    /** The JDK looks hosts up by itself, to name this machine and to compare URLs. */
    public static void host(@Nullable Object name) {
        if (name instanceof String
                && !name.equals("localhost")
                && InputLog.isNew(InputKind.SERVER, (String) name)
                && !new Caller().isThrough("getLocalHost", "getHostAddress")) {
            InputLog.note(InputKind.SERVER, (String) name);
        }
    }

    public static void datagram() {
        InputLog.note(InputKind.SERVER, "a UDP port");
    }

    public static void library(@Nullable Object loadedBy, Object name) {
        ClassLoader loader = loadedBy == null ? null : ((Class<?>) loadedBy).getClassLoader();
        boolean inJdk = loader == null || loader == ClassLoader.getSystemClassLoader().getParent();
        if (InputLog.files() != null && !inJdk && !new Caller().isThrough("sun.tools.attach.")) {
            InputLog.note(InputKind.NATIVE, new File((String) name).getName());
        }
    }

    public static void foreignFunction() {
        InputLog.note(InputKind.NATIVE, "java.lang.foreign");
    }

    /** The framework inspects every test class and prints every failure, which no test sees. */
    private static void noteOfProject(InputKind kind, String name) {
        if (InputLog.isNew(kind, name)) {
            Caller caller = new Caller();
            boolean byWorker = caller.isWorker();
            if (!byWorker && caller.isProject()) {
                InputLog.add(kind, name, caller, kind == InputKind.CLASS);
            }
            if (!byWorker && (caller.isProject() || kind == InputKind.CLASS)) {
                InputLog.markSeen(kind, name);
            }
        }
    }

    /** A mocking library has a second JVM load its agent into this one. */
    static boolean attachesToThisJvm(String[] command) {
        try {
            Class<?> handles = Class.forName("java.lang.ProcessHandle");
            Object pid = handles.getMethod("pid").invoke(handles.getMethod("current").invoke(null));
            return command[0].startsWith(System.getProperty("java.home"))
                    && Arrays.asList(command).contains(pid.toString());
        } catch (ReflectiveOperationException java8) {
            // There a JVM attaches to itself.
            return false;
        }
    }

    /** Up to two words, as in {@code com.example}. */
    private static String topPackageOf(String className) {
        int first = className.indexOf('.');
        int second = className.indexOf('.', first + 1);
        return className.substring(0, Math.max(0, Math.max(first, second)));
    }
}
