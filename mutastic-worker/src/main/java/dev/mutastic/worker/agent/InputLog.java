package dev.mutastic.worker.agent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * The inputs that tests have asked for. Each goes to the engine as its kind, its keeper and its
 * name, with a tab between them. The keeper is whatever may hold the answer for later tests: a
 * class of the project, {@link #LIBRARY}, or nothing.
 */
public final class InputLog {
    public static final String LIBRARY = "*";

    private static final Map<InputKind, Set<String>> SEEN = new EnumMap<>(InputKind.class);
    private static final ConcurrentLinkedQueue<Input> INPUTS = new ConcurrentLinkedQueue<>();
    private static volatile @Nullable TestFiles files;

    private InputLog() {}

    private static final class Input {
        final InputKind kind;
        final String keeper;
        final String name;

        Input(InputKind kind, String keeper, String name) {
            this.kind = kind;
            this.keeper = keeper;
            this.name = name;
        }
    }

    /** Nothing is noted before this call. */
    public static void start(TestFiles known, Collection<String> projectClasses) {
        for (InputKind kind : InputKind.values()) {
            SEEN.put(kind, ConcurrentHashMap.newKeySet());
        }
        Reads.start(projectClasses);
        files = known;
    }

    /** Files that the last task wrote may have been put back, and so are inputs again. */
    public static void nextTask() {
        TestFiles known = files;
        if (known != null) {
            known.forgetWrites();
            lookAgain();
        }
    }

    /** Those since this was last asked. */
    public static List<String> take() {
        List<String> taken = new ArrayList<>();
        TestFiles known = files;
        if (known != null) {
            lookAgain();
            for (Input input = INPUTS.poll(); input != null; input = INPUTS.poll()) {
                InputKind kind = known.inHindsight(input.kind, input.name);
                if (kind != null) {
                    taken.add(kind + "\t" + input.keeper + "\t" + input.name);
                }
            }
        }
        return taken;
    }

    /** Null unless inputs are noted. */
    static @Nullable TestFiles files() {
        return files;
    }

    /** Only a new input is worth a look at the stack, which keeps a hook cheap in a loop. */
    static boolean isNew(InputKind kind, String name) {
        Set<String> seen = files == null ? null : SEEN.get(kind);
        return seen != null && !seen.contains(name);
    }

    static void markSeen(InputKind kind, String name) {
        Set<String> seen = SEEN.get(kind);
        if (seen != null) {
            seen.add(name);
        }
    }

    /** The next question may come from another test, or have another keeper. */
    static void lookAgain() {
        for (Set<String> seen : SEEN.values()) {
            seen.clear();
        }
    }

    /** {@code lasting} is whether a library that asked is taken to keep the answer. */
    static void add(InputKind kind, String name, Caller caller, boolean lasting) {
        INPUTS.add(new Input(kind, lasting && caller.mayKeepAnswer() ? LIBRARY : "", name));
        String initialiser = caller.initialiser();
        if (initialiser != null) {
            INPUTS.add(new Input(kind, initialiser, name));
        }
    }

    /** Adds what anyone but the worker asks for. */
    static void note(InputKind kind, String name) {
        if (isNew(kind, name)) {
            Caller caller = new Caller();
            if (!caller.isWorker()) {
                markSeen(kind, name);
                add(kind, name, caller, true);
            }
        }
    }

    /** A resource is noted for each keeper, since code and a library may read it in one test. */
    static void noteResource(String name, Caller caller) {
        String asked = caller.mayKeepAnswer() + "\t" + caller.initialiser() + "\t" + name;
        if (!caller.isWorker() && isNew(InputKind.RESOURCE, asked)) {
            markSeen(InputKind.RESOURCE, asked);
            add(InputKind.RESOURCE, name, caller, true);
        }
    }
}
