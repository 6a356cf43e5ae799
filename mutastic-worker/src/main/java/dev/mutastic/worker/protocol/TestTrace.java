package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What one run of a test did. Sites and fields go by the numbers that the engine gave them. A value
 * goes by its code, a hash of its contents.
 */
public final class TestTrace {
    /** How strictly something is asserted. */
    public static final int UNCHECKED = 0;

    public static final int LOOSE = 1;
    public static final int EXACT = 2;

    /** An event is three numbers: the ordinal of its kind, its site and its value. */
    public static final int EVENT_SIZE = 3;

    /** What happened at a site. */
    public enum Kind {
        /** Set a field or an array's element. */
        WRITE,
        /** Read a field or an array's element. */
        READ,
        /** Changed one of the JDK's collections, maps or builders. */
        UPDATE,
        BRANCH,
        RETURN,
        THROW,
        /** Passed these values to a mock, stream, writer, logger or callback. */
        CALL_OUT,
        ASSERTION
    }

    /** How a call from test code into main code ended. */
    public static final class Receipt {
        public int site;
        public int value;
        public boolean threw;
        public int check;

        /** The assertion's site, or -1 for the one that the engine found for this call. */
        public int checkedAt = -1;
    }

    /** One field of one object, as the test left it. */
    public static final class Cell {
        /** The object's class, and its place among those of that class; empty and 0 if static. */
        public String type = "";

        public int ordinal;

        /** How many events came before the object first appeared. */
        public int born;

        public boolean held;
        public int field;
        public int value;

        /** The site of the last write or update, or -1. */
        public int writtenAt = -1;

        public boolean updated;
        public boolean readAfterwards;
        public int check;

        /** Whether an assertion depended on it at any time. */
        public boolean asserted;
    }

    public boolean passed;

    /** Whether the mutated code ran, and whether it did in a class initialiser. */
    public boolean reached;

    public boolean spoiled;
    public boolean retire;
    public long turns;
    public long work;

    /** Of all events, those too that no buffer had room for. */
    public long hash;

    public int strictest;

    /** Whether it used a hash table whose order is chance, so that two runs may agree by luck. */
    public boolean chanceOrder;

    /** The first events of each thread, thread by thread. */
    public int[] events = new int[0];

    public boolean cutShort;

    /** Events again, kept apart so that they outlast a full buffer. */
    public int[] callsOut = new int[0];

    public int[] assertions = new int[0];
    public List<Receipt> receipts = new ArrayList<>();
    public List<Cell> cells = new ArrayList<>();

    /** The values in words. */
    public Map<Integer, String> texts = new HashMap<>();
}
