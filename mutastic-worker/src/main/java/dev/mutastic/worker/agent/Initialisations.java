package dev.mutastic.worker.agent;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Notes what the project's class initialisers ran and built. {@link Statics} holds its lock. */
public final class Initialisations {
    private final Map<String, Map<String, Integer>> fieldsByClass = new HashMap<>();
    private final List<Class<?>> classes = new ArrayList<>();
    private final List<Ended> ended = new ArrayList<>();
    private boolean threw;

    /** One initialiser, with all those that it set off. */
    public static final class Ended {
        public final List<String> classes = new ArrayList<>();
        public final int[] hits = Probes.takeLastInitialiser();
        public final Map<Integer, Long> built = new HashMap<>();
    }

    /** Each field is given as {@code Class.field}, at the index of its number. */
    Initialisations(List<String> fields) {
        for (int id = 0; id < fields.size(); id++) {
            int dot = fields.get(id).lastIndexOf('.');
            fieldsByClass
                    .computeIfAbsent(fields.get(id).substring(0, dot), unused -> new HashMap<>())
                    .put(fields.get(id).substring(dot + 1), id);
        }
    }

    void entered(Class<?> type) {
        classes.add(type);
    }

    /** Whether the class was initialised by the outermost initialiser that is running. */
    boolean isBeingBuilt(Class<?> type) {
        return classes.contains(type);
    }

    void left(boolean byThrowing, boolean outermost, boolean wanted) {
        threw |= byThrowing;
        if (!outermost) {
            return;
        }
        if (wanted) {
            Ended done = new Ended();

            classes.forEach(type -> add(type, done));
            ended.add(done);
        }
        classes.clear();
        threw = false;
    }

    List<Ended> take() {
        List<Ended> taken = new ArrayList<>(ended);
        ended.clear();
        return taken;
    }

    private void add(Class<?> type, Ended done) {
        done.classes.add(type.getName());
        fieldsByClass
                .getOrDefault(type.getName(), new HashMap<>())
                .forEach(
                        (name, id) -> {
                            Field field = threw ? null : StateHash.staticField(type, name);
                            done.built.put(
                                    id,
                                    field == null
                                            ? PortableHash.UNKNOWN
                                            : PortableHash.of(field, true));
                        });
    }
}
