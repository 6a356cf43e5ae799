package dev.mutastic.worker.lab;

import dev.mutastic.worker.agent.Statics;
import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Experiment;
import dev.mutastic.worker.protocol.Noting;
import dev.mutastic.worker.protocol.Term;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A copy of the project's classes, which serves one mutant after another until one marks it. */
final class ClassesCopy {
    int mutant;
    final URLClassLoader loader;
    final Statics.Watch watch;

    /** A script has changed its static state, so it no longer stands for a new JVM. */
    boolean dirty;

    /** The mutant ran in one-time code, so it may show in a script that does not run it. */
    boolean tainted;

    /** The mutant may have left a wrong value in a cache, which the next mutant must not meet. */
    private boolean cached;

    /** Some of its classes hold one mutant alone. */
    private boolean single;

    /** The static fields that have had the one change that may be their lazy start. */
    private final Set<Integer> started = new HashSet<>();

    private final Set<String> unfit = new HashSet<>();
    private final Map<String, Class<?>> types = new HashMap<>();
    private final Map<String, Executable> members = new HashMap<>();

    ClassesCopy(LabHost host, int mutant) {
        this.mutant = mutant;
        this.loader = host.newLoader();
        this.watch = new Statics.Watch(loader);
    }

    /** This copy with that mutant on, or a new one if this cannot stand for a new JVM with it. */
    ClassesCopy turnedTo(LabHost host, int next, boolean inInitialiser, boolean alone) {
        if (!dirty
                && (next == mutant || !(tainted || cached || single || inInitialiser || alone))) {
            mutant = next;
            return this;
        }
        close();
        ClassesCopy fresh = new ClassesCopy(host, next);
        fresh.single = alone;
        return fresh;
    }

    /** The same, for the mutant that it has. */
    ClassesCopy clean(LabHost host) {
        return turnedTo(host, mutant, false, single);
    }

    /**
     * Whether scripts have changed a static field, other than by using a cache or by a lazy start.
     */
    boolean isChangedBy(Statics.Taken statics, Experiment asked, boolean differed) {
        cached |= differed && statics.changed.length > 0;
        boolean changed = false;
        for (int field : statics.changed) {
            changed |=
                    !asked.caches.contains(field)
                            && !(asked.lazy.contains(field) && started.add(field));
        }
        return changed;
    }

    Class<?> type(String descriptor) {
        return types.computeIfAbsent(descriptor, key -> Descriptors.load(key, loader));
    }

    /** Known by its bytes, as each batch has the constructors that it needs. */
    Class<?> subclass(Noting noting) {
        return types.computeIfAbsent(
                new String(noting.subclass, StandardCharsets.ISO_8859_1),
                key ->
                        new ClassLoader(loader) {
                            Class<?> define(byte[] bytes) {
                                return defineClass(null, bytes, 0, bytes.length);
                            }
                        }.define(noting.subclass));
    }

    /** The value of a constant. */
    @Nullable Object constant(Term term) throws ReflectiveOperationException {
        return field(term).get(null);
    }

    Field field(Term term) throws NoSuchFieldException {
        Field field = field(type(term.owner), term.text);
        if (field.getDeclaringClass().getClassLoader() != null) {
            field.setAccessible(true);
        }
        return field;
    }

    /** Null if the class cannot be set up without its framework, or with the JVM sealed. */
    @Nullable TestFixture newFixture(String testClass) {
        if (!unfit.contains(testClass)) {
            try {
                return new TestFixture(type(testClass));
            } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
                unfit.add(testClass);
            }
        }
        return null;
    }

    Executable member(Call call) throws NoSuchMethodException {
        String key = call.owner + call.name + call.descriptor;
        Executable member = members.get(key);
        if (member == null) {
            Class<?> owner = type(call.owner);
            Class<?>[] parameters =
                    MethodType.fromMethodDescriptorString(call.descriptor, loader).parameterArray();
            member =
                    call.name.equals("<init>")
                            ? owner.getDeclaredConstructor(parameters)
                            : method(owner, call.name, parameters);
            if (member.getDeclaringClass().getClassLoader() != null) {
                member.setAccessible(true);
            }
            members.put(key, member);
        }
        return member;
    }

    static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        for (Class<?> at = owner; at != null; at = at.getSuperclass()) {
            for (Field field : at.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    return field;
                }
            }
        }
        return owner.getField(name);
    }

    void close() {
        try {
            loader.close();
        } catch (IOException stillOpen) {
            // The worker's end releases it.
        }
    }

    private static Method method(Class<?> owner, String name, Class<?>[] parameters)
            throws NoSuchMethodException {
        try {
            return owner.getMethod(name, parameters);
        } catch (NoSuchMethodException notPublic) {
            for (Class<?> at = owner; at != null; at = at.getSuperclass()) {
                for (Method method : at.getDeclaredMethods()) {
                    if (method.getName().equals(name)
                            && Arrays.equals(method.getParameterTypes(), parameters)) {
                        return method;
                    }
                }
            }
            return Object.class.getMethod(name, parameters);
        }
    }
}
