package dev.mutastic.core.incremental.impact;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** How today's code differs from older code, and what that means for whatever ran then. */
public final class CodeChanges {
    private final CodeIndex index;
    private final SortedSet<String> methods = new TreeSet<>();
    private final SortedSet<String> classes = new TreeSet<>();
    private final SortedSet<String> resources;
    private final SortedSet<String> scanned = new TreeSet<>();
    private final Map<String, String> causes;
    private final Map<String, Optional<String>> byMethod = new HashMap<>();

    CodeChanges(CodeHashes older, CodeIndex index) {
        this.index = index;
        CodeHashes today = index.hashes();
        resources = differing(older.resources(), today.resources());
        CodeHashes.OfClass none = new CodeHashes.OfClass(false, "", "", Map.of());
        for (String name : differing(older.classes(), today.classes())) {
            CodeHashes.OfClass before = older.classes().getOrDefault(name, none);
            CodeHashes.OfClass after = today.classes().getOrDefault(name, none);
            differing(before.methods(), after.methods())
                    .forEach(signature -> methods.add(name + "#" + signature));
            if (!before.main() || !after.main() || !before.shape().equals(after.shape())) {
                classes.add(name);
            }
            if (!before.scanned().equals(after.scanned())) {
                scanned.add(name);
            }
        }
        Set<String> seeds = new HashSet<>(classes);
        seeds.add(Mentions.ANY);
        if (!classes.isEmpty()) {
            seeds.add(Uses.EVERY_SHAPE);
        }
        causes = touched().isEmpty() ? Map.of() : Dependents.unprobed(index).of(seeds);
    }

    /** The keys of the methods that were changed, added or removed. */
    public Set<String> methods() {
        return Collections.unmodifiableSet(methods);
    }

    /** Main classes whose shape changed, other classes that changed at all, new and gone ones. */
    public Set<String> classes() {
        return Collections.unmodifiableSet(classes);
    }

    /**
     * Why any test at all may go differently, if so.
     *
     * @param testClasses those that there were and those that there are
     */
    public Optional<String> affectingAll(Collection<String> testClasses) {
        if (!resources.isEmpty()) {
            return Optional.of("the resource " + resources.first() + " changed");
        }
        return methods.stream()
                .filter(this::changesSettings)
                .findFirst()
                .map(key -> withoutDescriptor(key) + " changed, and changes JVM settings")
                .or(() -> new Unnamed(index, testClasses).among(classes, scanned));
    }

    /**
     * Why a run may go differently today, if so.
     *
     * @param entered the keys of the main methods that it entered
     * @param used the classes that it used besides, above all its test class. What these and the
     *     methods name is followed from here: helpers, supertypes, annotations and fields.
     */
    public synchronized Optional<String> affecting(
            Collection<String> entered, Collection<String> used) {
        if (causes.isEmpty()) {
            return Optional.empty();
        }
        return Stream.concat(
                        used.stream().map(this::throughClass),
                        entered.stream().map(key -> byMethod.computeIfAbsent(key, this::through)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** The classes in which anything changed. */
    Set<String> touched() {
        Set<String> touched = new TreeSet<>(classes);
        methods.forEach(key -> touched.add(CodeIndex.classOf(key)));
        return touched;
    }

    /** The static fields that the changed methods, or those that they call, may change. */
    Set<String> written() {
        Set<String> fields = new HashSet<>();
        Set<String> seen = new HashSet<>(methods);
        Deque<String> open = new ArrayDeque<>(methods);
        while (!open.isEmpty()) {
            index.method(open.remove())
                    .ifPresent(
                            method -> {
                                fields.addAll(method.writes());
                                method.calls().stream().filter(seen::add).forEach(open::add);
                            });
        }
        return fields;
    }

    private boolean changesSettings(String key) {
        return index.method(key)
                .filter(code -> code.writes().contains(MethodCode.SETTINGS))
                .isPresent();
    }

    private static String withoutDescriptor(String key) {
        return key.substring(0, key.lastIndexOf('('));
    }

    private Optional<String> through(String key) {
        if (methods.contains(key)) {
            return Optional.of("runs " + withoutDescriptor(key) + ", which changed");
        }
        return Stream.concat(
                        Stream.of(CodeIndex.classOf(key)),
                        index.method(key).stream().flatMap(method -> method.classes().stream()))
                .flatMap(name -> throughClass(name).stream())
                .findFirst();
    }

    private Optional<String> throughClass(String name) {
        return Optional.ofNullable(causes.get(name)).map(CodeChanges::uses);
    }

    static String uses(String cause) {
        return cause.equals(Mentions.ANY) || cause.equals(Uses.EVERY_SHAPE)
                ? "depends on code in ways that coverage cannot show"
                : "uses " + cause + ", which changed";
    }

    private static <T> SortedSet<String> differing(Map<String, T> one, Map<String, T> other) {
        SortedSet<String> keys = new TreeSet<>(one.keySet());
        keys.addAll(other.keySet());
        keys.removeIf(key -> Objects.equals(one.get(key), other.get(key)));
        return keys;
    }
}
