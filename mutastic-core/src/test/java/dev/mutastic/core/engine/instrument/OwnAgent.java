package dev.mutastic.core.engine.instrument;

import dev.mutastic.worker.agent.Probes;
import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.agent.Switch;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A copy of the worker's agent. A test cannot switch the real one, which may be running it. */
final class OwnAgent extends ClassLoader {
    private static final String PACKAGE = Switch.class.getPackageName() + ".";

    OwnAgent() {
        super(OwnAgent.class.getClassLoader());
    }

    void switchTo(int mutant) throws ReflectiveOperationException {
        copyOf(Switch.class).getField("on").setInt(null, mutant);
    }

    void watch(List<String> fields) throws ReflectiveOperationException {
        copyOf(Statics.class).getMethod("start", List.class).invoke(null, fields);
    }

    void record(int probes) throws ReflectiveOperationException {
        copyOf(Probes.class).getMethod("start", int.class).invoke(null, probes);
    }

    Set<Integer> probesHit() throws ReflectiveOperationException {
        Object taken = copyOf(Probes.class).getMethod("take", boolean.class).invoke(null, false);
        Set<Integer> hit = new HashSet<>();
        for (String field : List.of("hits", "initialiserHits")) {
            int[] pairs = (int[]) taken.getClass().getField(field).get(taken);
            for (int i = 0; i < pairs.length; i += 2) {
                hit.add(pairs[i]);
            }
        }
        return hit;
    }

    private Class<?> copyOf(Class<?> type) throws ClassNotFoundException {
        return loadClass(type.getName());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith(PACKAGE)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? findClass(name) : loaded;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!name.startsWith(PACKAGE)) {
            throw new ClassNotFoundException(name);
        }
        try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {

            byte[] bytes = in.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
