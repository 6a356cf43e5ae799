package dev.mutastic.worker.agent;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Notes what a command is given, where an earlier run has done its work already. It then changes
 * nothing either way, so only its operands show whether a mutant has it set something else. The
 * hashes can be compared within one JVM.
 */
public class CommandOperands {
    private static final int MOST_CALLS = 10_000;
    private static final int MOST_OBJECTS = 500;

    /** Far enough for a key in a builder's settings. Collections and arrays do not count. */
    private static final int DEPTH = 2;

    /** The JDK's values, whose {@code toString} calls no other code and takes no lock. */
    private static final Pattern SPELT_OUT =
            Pattern.compile(
                    "java\\.(math\\..*|time\\.\\w+|io\\.File|net\\.URI|util\\.(UUID|Locale)"
                            + "|lang\\.StringBuilder)|sun\\.nio\\.fs\\.\\w+Path");

    private static final BitSet COMPARED = new BitSet();
    private static final Map<Integer, Set<Integer>> HASHES = new HashMap<>();
    private static final Set<Integer> AFTER_DIFFERENCE = new HashSet<>();

    private static boolean active;
    private static boolean restarts;
    private static boolean differed;
    private static int test;
    private static int together;
    private static int objectsLeft;

    private CommandOperands() {}

    /** What the compared commands were given since {@link #compare}. */
    public static final class Taken {
        public final Map<Integer, List<Integer>> hashes = new HashMap<>();

        /** Those that were given once the mutant had computed something else. */
        public final int[] afterDifference =
                AFTER_DIFFERENCE.stream().mapToInt(Integer::intValue).toArray();

        Taken() {
            HASHES.forEach((command, each) -> hashes.put(command, new ArrayList<>(each)));
        }
    }

    /** With {@code restart} the hashes hold in any JVM, and say less. */
    public static synchronized void compare(int[] commands, boolean restart) {
        restarts = restart;
        COMPARED.clear();
        Arrays.stream(commands).forEach(COMPARED::set);
        HASHES.clear();
        AFTER_DIFFERENCE.clear();
        active = commands.length > 0;
        differed = false;
        test = 0;
        together = 0;
    }

    /** Two tests that swap their settings leave the same ones, so each hash is of its test too. */
    public static void nowIn(String testId) {
        test = testId.hashCode();
    }

    /** What it has computed may reach the tests that follow. */
    public static void mutantDiffered() {
        differed = true;
    }

    public static synchronized Taken take() {
        active = false;
        return new Taken();
    }

    /** {@code place} is 0 for the object that is called, and counts the arguments from 1. */
    public static void operand(@Nullable Object value, int place, int command) {
        if (LibraryCommands.isEarlyCall(command)) {
            if (place > 0) {
                HandedObjects.handing(value, command);
            }
            SettingCalls.operand(value);
        }
        if (active && COMPARED.get(command)) {
            note(value, place, command);
        }
    }

    public static void operand(long value, int place, int command) {
        if (LibraryCommands.isEarlyCall(command) && place > 0) {
            SettingCalls.operand(value);
        }
        if (active && COMPARED.get(command)) {
            note(value, place, command);
        }
    }

    public static void operand(double value, int place, int command) {
        if (LibraryCommands.isEarlyCall(command)) {
            SettingCalls.operand(value);
        }
        if (active && COMPARED.get(command)) {
            note(value, place, command);
        }
    }

    /** Its operands may come from an earlier run, so no trial gives it the same as a control. */
    public static void readBack(int command) {
        operand((long) Switch.on, -2, command);
    }

    /** Its operands count together too, since a key belongs with its value. */
    static void given(int command) {
        if (active && COMPARED.get(command)) {
            note(Looks.onTestThread() ? together : 0, -1, command);
            together = 0;
        }
    }

    /** The mutant may also differ in code that the command calls back. */
    static void ended(int command) {
        if (active && COMPARED.get(command)) {
            noteDifference(command);
        }
    }

    private static synchronized void noteDifference(int command) {
        if (differed || Switch.differed) {
            AFTER_DIFFERENCE.add(command);
        }
    }

    private static synchronized void note(@Nullable Object value, int place, int command) {
        noteDifference(command);
        if (LibraryCommands.timesGiven(command) < MOST_CALLS) {
            objectsLeft = MOST_OBJECTS;
            int hash = hash(value, restarts ? 0 : DEPTH);
            together = Looks.onTestThread() ? mixed(together + hash) : together;
            HASHES.computeIfAbsent(command, unused -> new HashSet<>())
                    .add(Arrays.hashCode(new int[] {test, place, hash}));
        }
    }

    private static int hash(@Nullable Object value, int depth) {
        if (value == null || LibraryChange.isValue(value)) {
            return value == null ? 1 : 31 * value.hashCode();
        }
        Class<?> type = value.getClass();
        if (value instanceof Class || value instanceof Enum) {
            return (value instanceof Enum ? ((Enum<?>) value).name() : value.toString()).hashCode();
        }
        if (LibraryState.heldEarlier(value)) {
            return restarts ? hashOfNames(value) : System.identityHashCode(value);
        }
        // A lambda's class and a proxy's are named anew for each class loader.
        int hash = type.getName().split("\\$", 2)[0].hashCode();
        int left = type.isArray() || LibraryFields.isContainer(type) ? depth : depth - 1;
        if (left < 0 || objectsLeft-- <= 0) {
            return hash;
        }
        if (type.isArray()) {
            for (int i = 0; i < Math.min(Array.getLength(value), MOST_OBJECTS); i++) {
                Object element = Array.get(value, i);
                // A hash table's entries lie where their keys' identity hashes put them.
                boolean inOrder = element != null && !(element instanceof Map.Entry);
                hash += mixed(hash(element, left) + (inOrder ? i : 0));
            }
            return hash;
        }
        if (type.getClassLoader() == null && SPELT_OUT.matcher(type.getName()).matches()) {
            return value.toString().hashCode();
        }
        for (Field field : LibraryFields.ofObjects(type)) {
            if (LibraryFields.isData(field)) {
                hash += mixed(hash(read(field, value), left) + field.getName().hashCode());
            }
        }
        return hash;
    }

    /** As a logger has one. */
    private static int hashOfNames(Object value) {
        return Arrays.stream(LibraryFields.ofObjects(value.getClass()))
                .filter(field -> field.getType() == String.class)
                .mapToInt(field -> hash(read(field, value), 0))
                .sum();
    }

    private static int mixed(int hash) {
        return (int) StateHash.mixed(1, hash);
    }

    private static @Nullable Object read(Field field, Object of) {
        try {
            return field.get(of);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("cannot read " + field, e);
        }
    }
}
