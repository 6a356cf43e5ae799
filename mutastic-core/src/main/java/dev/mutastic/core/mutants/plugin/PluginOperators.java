package dev.mutastic.core.mutants.plugin;

import dev.mutastic.api.MutationOperator;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.events.model.SetupException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The operators that plugins add. They belong to the sets {@code default} and {@code all}. */
public final class PluginOperators {
    private static final Pattern ID = Pattern.compile("[a-z0-9.-]+/[a-z0-9.-]+");
    private static final Set<String> SETS = Set.of("default", "all");

    private final SortedMap<String, PluginOperator> byId = new TreeMap<>();
    private final Consumer<String> warn;

    PluginOperators(Consumer<String> warn) {
        this.warn = warn;
    }

    /** Those that the loader offers. One that cannot be made is left out, with a warning. */
    public static PluginOperators load(ClassLoader loader, Consumer<String> warn) {
        PluginOperators plugins = new PluginOperators(warn);
        Iterator<MutationOperator> found =
                ServiceLoader.load(MutationOperator.class, loader).iterator();
        Set<String> faults = new HashSet<>();
        while (true) {
            try {
                if (!found.hasNext()) {
                    return plugins;
                }
                plugins.add(found.next());
            } catch (ServiceConfigurationError | LinkageError e) {
                String fault = e.getMessage() + (e.getCause() == null ? "" : ": " + e.getCause());
                // The iterator does not promise to get past a fault.
                if (!faults.add(fault)) {
                    return plugins;
                }
                warn.accept("A plugin operator cannot be loaded, and is left out: " + fault);
            }
        }
    }

    void add(MutationOperator plugin) {
        String type = plugin.getClass().getName();
        String id;
        try {
            id = String.valueOf(plugin.id());
        } catch (RuntimeException | LinkageError e) {
            warn.accept("The plugin operator %s is left out: id() threw %s".formatted(type, e));
            return;
        }
        if (!ID.matcher(id).matches() || id.startsWith("-")) {
            throw new SetupException(
                    "The plugin operator %s has the id \"%s\".\nGive it one like acme/swap-rounding, in lower case."
                            .formatted(type, id));
        }
        PluginOperator rival = byId.putIfAbsent(id, new PluginOperator(id, plugin, warn));
        if (rival != null || id.startsWith("mutastic/") || Operators.isBuiltIn(id)) {
            throw new SetupException(
                    "The id \"%s\" of the plugin operator %s belongs to %s.\nGive it another, or remove it from the plugin's dependencies."
                            .formatted(id, type, rival == null ? "Mutastic" : rival.className()));
        }
    }

    /** As {@link Operators#select}, with these operators after the built-in ones. */
    public List<Operator> select(List<String> specs) {
        List<String> all = specs.stream().map(String::strip).filter(s -> !s.isEmpty()).toList();
        List<String> rest =
                all.stream()
                        .filter(spec -> !byId.containsKey(spec.replaceFirst("^-", "")))
                        .toList();
        boolean bySet = addsNothing(all) || all.stream().anyMatch(SETS::contains);
        List<Operator> chosen = new ArrayList<>(builtIn(rest));
        if (addsNothing(rest) && !addsNothing(all)) {
            chosen.clear();
        }
        boolean setRemoved = SETS.stream().anyMatch(set -> all.contains("-" + set));
        byId.forEach(
                (id, operator) -> {
                    if ((bySet || all.contains(id)) && !setRemoved && !all.contains("-" + id)) {
                        chosen.add(operator);
                    }
                });
        if (chosen.isEmpty()) {
            throw new SetupException(
                    "The operators \"%s\" leave no operator to run.\nTake out fewer in mutastic.operators."
                            .formatted(String.join(",", all)));
        }
        return List.copyOf(chosen);
    }

    private List<Operator> builtIn(List<String> specs) {
        try {
            return Operators.select(specs);
        } catch (SetupException e) {
            if (byId.isEmpty()) {
                throw e;
            }
            throw new SetupException(
                    e.getMessage() + "\nPlugins add: " + String.join(", ", byId.keySet()) + ".", e);
        }
    }

    private static boolean addsNothing(List<String> specs) {
        return specs.stream().allMatch(spec -> spec.startsWith("-"));
    }
}
