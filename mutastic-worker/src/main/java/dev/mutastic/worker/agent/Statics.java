package dev.mutastic.worker.agent;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Watches the static fields and class initialisers of the project: the state by which one test, or
 * one mutant, can reach the next.
 *
 * <p>It follows one class loader at a time. A field's contents are hashed when it is first used,
 * and again after each span of tests that used it.
 */
public class Statics {
    private static String[] names = new String[0];
    private static boolean[] seen = new boolean[0];
    private static Watch watch = new Watch(null);
    private static final Map<String, Integer> IDS = new HashMap<>();
    private static final List<Integer> READ = new ArrayList<>();
    private static final List<Integer> WRITTEN = new ArrayList<>();
    private static final List<Class<?>> INITIALISING = new ArrayList<>();
    private static Initialisations initialisations = new Initialisations(new ArrayList<>());
    private static boolean notesInitialisers;
    private static boolean spoiledClass;

    /** Null until a test is announced. */
    private static @Nullable Fixtures fixtures;

    /** How many of the fields in {@link #WRITTEN} are older than the set-up now running. */
    private static int writtenBefore;

    private static boolean ranBefore;
    private static volatile boolean addersAreRead;

    private Statics() {}

    /** What is known of the fields in one class loader. */
    public static final class Watch {
        private final @Nullable ClassLoader loader;
        private final Map<Integer, Field> fields = new HashMap<>();
        private final Map<Integer, long[]> hashes = new HashMap<>();
        private final Set<Integer> injected = new HashSet<>();
        private final Aliases aliases = new Aliases();

        public Watch(@Nullable ClassLoader loader) {
            this.loader = loader;
        }
    }

    /** The fields used since the last {@link #take}, by how each was first used. */
    public static final class Taken {
        private final List<Integer> adding = new ArrayList<>();

        // First, as it finds the fields that were read under another name.
        public final int[] changed = changed(adding);

        /** Those in which only adders changed, while nothing had read one. */
        public final int[] counted = toArray(adding);

        public final boolean readAdders = addersAreRead;

        /** Of the fields that a set-up filled, those that a test then changed. */
        public final int[] disturbed =
                fixtures == null ? new int[0] : toArray(new ArrayList<>(fixtures.disturbed()));

        public final int[] read = toArray(READ);
        public final int[] written = toArray(WRITTEN);
        public final List<Initialisations.Ended> initialised = initialisations.take();

        /** A class initialiser ran mutated code or threw, which only a new class can undo. */
        public final boolean spoiled = spoiledClass;
    }

    /** Each field is given as {@code Class.field}. */
    public static synchronized void start(List<String> fields) {
        names = new String[fields.size()];
        seen = new boolean[names.length];
        initialisations = new Initialisations(fields);
        for (int id = 0; id < names.length; id++) {
            names[id] = fields.get(id).substring(fields.get(id).lastIndexOf('.') + 1);
            IDS.put(fields.get(id), id);
        }
    }

    /** Called as any adder is about to be read, or if the tests are known to read one. */
    public static void readingAdder() {
        addersAreRead = true;
    }

    /** Called as any field is about to be read by reflection. */
    public static void reflecting(Object reflected) {
        if (Probes.recording && Modifier.isStatic(((Field) reflected).getModifiers())) {
            readByReflection((Field) reflected);
        }
    }

    private static void readByReflection(Field field) {
        Class<?> owner = field.getDeclaringClass();
        Integer id =
                Effects.isProjectClass(owner.getName())
                        ? IDS.get(owner.getName() + "." + field.getName())
                        : null;
        // The watch reads fields itself, and JUnit reads those that it fills.
        if (id != null && !Thread.holdsLock(Statics.class) && !Fixtures.isInjected(field)) {
            try {
                read(Class.forName(owner.getName(), true, owner.getClassLoader()), id);
            } catch (ClassNotFoundException notByItsName) {
                // Then it is no class of the loader that is watched.
            }
        }
    }

    /** Whether to note what class initialisers build, as the coverage pass always does. */
    public static synchronized void noteInitialisers(boolean wanted) {
        notesInitialisers = wanted;
    }

    public static synchronized void follow(Watch next) {
        take();
        if (initialising()) {
            initialisations.left(true, true, false);
        }
        INITIALISING.clear();
        watch = next;
    }

    /** Called just after a field is read. */
    public static void read(Class<?> owner, int field) {
        if (!seen[field]) {
            first(owner, field, READ);
        }
    }

    /** Called just before a field is written, once its class is initialised. */
    public static void write(Class<?> owner, int field) {
        if (!seen[field]) {
            first(owner, field, WRITTEN);
        }
    }

    public static synchronized void enter(Class<?> type) {
        Entered.initialising(type.getName());
        if (type.getClassLoader() == watch.loader) {
            Probes.flush(initialising());
            if (!initialising()) {
                ranBefore = Switch.takeRan();
            }
            INITIALISING.add(type);
            initialisations.entered(type);
        }
    }

    public static synchronized void leave(Class<?> type, boolean threw) {
        Entered.initialised(type.getName());
        if (INITIALISING.remove(type)) {
            Probes.flush(true);
            initialisations.left(threw, !initialising(), Probes.recording || notesInitialisers);
            boolean ran = Switch.takeRan();
            spoiledClass |= ran || threw;
            ranBefore |= ran;
            if (ranBefore && !initialising()) {
                Switch.ranEarlier();
            }
        }
    }

    /** A class has been set up or torn down, and a test is about to run. */
    public static synchronized void setUp() {
        Fixtures known = fixtures == null ? new Fixtures() : fixtures;
        fixtures = known;
        known.noteAsSetUp();
        Set<Integer> filled = new HashSet<>(WRITTEN.subList(writtenBefore, WRITTEN.size()));
        READ.stream().filter(id -> seen[id] && watch.injected.contains(id)).forEach(filled::add);
        for (int id : filled) {
            Field field = watch.fields.get(id);
            if (field != null && !known.has(id)) {
                known.add(id, field);
            }
        }
    }

    /** The last test before a tear-down or another set-up has ended. */
    public static synchronized void testsEnded() {
        writtenBefore = WRITTEN.size();
        if (fixtures != null) {
            fixtures.compare();
        }
    }

    /** A top-level class is over. If it runs again, its fixtures are found again. */
    public static synchronized void tornDown() {
        writtenBefore = WRITTEN.size();
        if (fixtures != null) {
            fixtures.release().forEach(id -> seen[id] = false);
        }
    }

    /** By field, a hash of what it leads to that another class loader can compare. */
    public static synchronized Map<Integer, Long> portableHashes(int[] fields) {
        Map<Integer, Long> hashes = new HashMap<>();
        for (int id : fields) {
            hashes.put(id, PortableHash.of(Objects.requireNonNull(watch.fields.get(id)), false));
        }
        return hashes;
    }

    /** Whether the coverage pass has found the object behind a static field. */
    static synchronized boolean leadsTo(Object object) {
        return watch.aliases.hasSeen(object);
    }

    /** Of all that the fields lead to which have been used since the last {@link #take}. */
    static synchronized long hashOfUsedFields() {
        long hash = 0;
        for (Map.Entry<Integer, Field> field : watch.fields.entrySet()) {
            hash +=
                    seen[field.getKey()]
                            ? StateHash.of(field.getValue()) * (2L * field.getKey() + 1)
                            : 0;
        }
        return hash;
    }

    public static synchronized boolean initialising() {
        return !INITIALISING.isEmpty();
    }

    public static synchronized Taken take() {
        Taken taken = new Taken();
        for (int field : READ) {
            seen[field] = false;
        }
        for (int field : WRITTEN) {
            seen[field] = false;
        }
        READ.clear();
        WRITTEN.clear();

        spoiledClass = false;
        fixtures = null;
        writtenBefore = 0;
        return taken;
    }

    private static void first(Class<?> owner, int id, List<Integer> uses) {
        if (owner.getClassLoader() != watch.loader) {
            return;
        }
        synchronized (Statics.class) {
            Field field = watch.fields.get(id);
            if (field == null) {
                field = StateHash.staticField(owner, names[id]);
                if (field != null && initialisations.isBeingBuilt(field.getDeclaringClass())) {
                    return;
                }
                if (field != null) {
                    watch.hashes.put(id, hash(id, field));
                    watch.fields.put(id, field);
                    if (Fixtures.isInjected(field)) {
                        watch.injected.add(id);
                    }
                }
            }
            if (field != null && fixtures != null && watch.injected.contains(id) && !seen[id]) {
                fixtures.add(id, field);
            }
            if (!seen[id]) {
                uses.add(id);
                seen[id] = true;
            }
        }
    }

    private static int[] changed(List<Integer> counted) {
        List<Integer> used = new ArrayList<>(READ);
        used.addAll(WRITTEN);
        List<Integer> changed = new ArrayList<>();
        for (Integer id : used) {
            Field field = watch.fields.get(id);
            if (field != null) {
                long[] hash = hash(id, field);
                long[] before = Objects.requireNonNull(watch.hashes.put(id, hash));
                boolean differs = hash[0] != before[0] || (addersAreRead && hash[1] != before[1]);
                if (!differs && hash[1] != before[1]) {
                    counted.add(id);
                }
                if (fixtures != null && watch.injected.contains(id)
                        ? fixtures.disturbed().contains(id)
                        : differs) {
                    changed.add(id);
                }
            }
        }
        for (Integer id : watch.aliases.take()) {
            if (!seen[id]) {
                READ.add(id);
            }
        }
        return toArray(changed);
    }

    /** Without the adders, and with them. */
    private static long[] hash(int id, Field field) {
        Aliases aliases = watch.aliases;
        StateHash hash =
                StateHash.of(
                        field,
                        Probes.recording
                                ? (object, content) -> aliases.see(id, object, content)
                                : null);
        return new long[] {hash.withoutAdders(), hash.whole()};
    }

    private static int[] toArray(List<Integer> values) {
        int[] array = new int[values.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = values.get(i);
        }
        return array;
    }
}
