package dev.mutastic.core.incremental.impact;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Which classes depend on which, to follow a change back to all that it can reach. */
final class Dependents {
    private final Map<String, List<String>> users = new HashMap<>();

    private Dependents() {}

    /** Beside coverage, which says what the bodies of main methods led to. */
    static Dependents unprobed(CodeIndex index) {
        Dependents graph = new Dependents();
        index.classes()
                .forEach(
                        (name, code) ->
                                (code.main() ? code.declared().stream() : code.named())
                                        .forEach(used -> graph.add(name, used)));
        return graph;
    }

    /** With no coverage: whoever uses a type may be handed any of its subtypes in the main code. */
    static Dependents all(CodeIndex index) {
        Dependents graph = new Dependents();
        index.classes()
                .forEach(
                        (name, code) -> {
                            code.named().forEach(used -> graph.add(name, used));
                            if (code.main()) {
                                code.supertypes().stream()
                                        .filter(index.classes()::containsKey)
                                        .forEach(supertype -> graph.add(supertype, name));
                            }
                        });
        return graph;
    }

    /** The classes that may reach one of these by any path, each with the nearest of these. */
    static Map<String, String> reachedBy(Collection<String> changed, CodeIndex index) {
        if (changed.isEmpty()) {
            return Map.of();
        }
        List<String> seeds = new ArrayList<>(changed);
        seeds.add(Mentions.ANY);
        seeds.add(Uses.EVERY_SHAPE);
        return all(index).of(seeds);
    }

    /** These classes and all that depend on them, each with the nearest of these. */
    Map<String, String> of(Collection<String> changed) {
        Map<String, String> causes = new HashMap<>();
        Deque<String> open = new ArrayDeque<>(new TreeSet<>(changed));
        open.forEach(name -> causes.put(name, name));
        while (!open.isEmpty()) {
            String used = open.remove();
            for (String user : users.getOrDefault(used, List.of())) {
                if (causes.putIfAbsent(user, causes.get(used)) == null) {
                    open.add(user);
                }
            }
        }
        return causes;
    }

    private void add(String user, String used) {
        users.computeIfAbsent(used, unused -> new ArrayList<>()).add(user);
    }
}
