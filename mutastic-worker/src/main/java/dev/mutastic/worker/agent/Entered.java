package dev.mutastic.worker.agent;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Notes which of the project's methods are entered, so that a verdict can name what it rests on.
 */
public class Entered {
    private static final BitSet SINCE_TAKEN = new BitSet();
    private static final Map<String, BitSet> INITIALISING = new HashMap<>();
    private static final Map<String, BitSet> INITIALISED = new HashMap<>();
    private static boolean[] seen = new boolean[0];

    private Entered() {}

    public static synchronized void start(int methods) {
        seen = new boolean[methods];
    }

    public static void method(int number) {
        seen[number] = true;
    }

    /** The methods entered since this was last asked, as the bytes of a bit set. */
    public static synchronized byte[] take() {
        flush();
        byte[] taken = SINCE_TAKEN.toByteArray();
        SINCE_TAKEN.clear();
        return taken;
    }

    /** The same for each class whose initialiser has ended since this was last asked. */
    public static synchronized Map<String, byte[]> takeInitialisers() {
        Map<String, byte[]> taken = new HashMap<>();
        for (Map.Entry<String, BitSet> each : INITIALISED.entrySet()) {
            taken.put(each.getKey(), each.getValue().toByteArray());
        }
        INITIALISED.clear();
        return taken;
    }

    static synchronized void initialising(String className) {
        if (seen.length > 0) {
            flush();
            InputLog.lookAgain();
            INITIALISING.putIfAbsent(className, new BitSet());
        }
    }

    static synchronized void initialised(String className) {
        flush();
        BitSet methods = INITIALISING.remove(className);
        BitSet earlier = methods == null ? null : INITIALISED.put(className, methods);
        if (methods != null && earlier != null) {
            methods.or(earlier);
        }
    }

    private static void flush() {
        for (int number = 0; number < seen.length; number++) {
            if (seen[number]) {
                seen[number] = false;
                SINCE_TAKEN.set(number);
                for (BitSet methods : INITIALISING.values()) {
                    methods.set(number);
                }
            }
        }
    }
}
