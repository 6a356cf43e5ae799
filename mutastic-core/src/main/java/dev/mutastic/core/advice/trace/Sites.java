package dev.mutastic.core.advice.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** Numbers the places and fields that traced code reports, the same whatever form a class has. */
final class Sites {
    /**
     * @param subject as in {@link TraceChange}; for a branch, where it went
     * @param ordinal tells apart sites that are otherwise alike; mutated code shares the original's
     * @param checkedAt for a call in a test, the assertion that takes its result
     */
    record Site(TracePlace place, String subject, int ordinal, @Nullable TracePlace checkedAt) {}

    /** {@code owner} is the internal name of the class that declares it. */
    record Field(
            String owner, String simpleOwner, String name, String descriptor, boolean isStatic) {
        String inWords() {
            return simpleOwner + "." + name;
        }
    }

    private final Map<Object, Integer> numbers = new HashMap<>();
    private final List<Site> sites = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();

    /**
     * A class lists the nested classes that it uses. In any other, a {@code $} is part of the name.
     */
    static String simpleName(String internalName, ClassNode user) {
        return user.innerClasses.stream()
                .filter(inner -> inner.name.equals(internalName))
                .findFirst()
                .map(
                        inner ->
                                inner.outerName != null
                                        ? inner.innerName
                                        : internalName.replaceFirst(".*(/|\\$(?=\\D))", ""))
                .orElse(internalName.substring(internalName.lastIndexOf('/') + 1));
    }

    synchronized int number(Site site) {
        return number(site, sites);
    }

    synchronized int number(Field field) {
        return number(field, fields);
    }

    synchronized Site site(int number) {
        return sites.get(number);
    }

    synchronized Field field(int number) {
        return fields.get(number);
    }

    private <T> int number(T item, List<T> all) {
        int number = numbers.computeIfAbsent(item, unused -> all.size());
        if (number == all.size()) {
            all.add(item);
        }
        return number;
    }
}
