package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** What recorded scripts teach: how objects are built, and which values go where. */
final class Corpus {
    private static final int KEPT = 300;

    /** Steps after which {@code value} is ready for use. */
    record Recipe(List<ScriptStep> steps, Value value) {}

    private final Hierarchy types;
    private final List<Script> scripts;
    private @Nullable UsualObjects usual;
    private final Map<Type, Set<Recipe>> recipes = new LinkedHashMap<>();
    private final Map<String, Set<Value>> arguments = new HashMap<>();
    private final Map<Type, Set<Script>> uses = new LinkedHashMap<>();
    private final Map<Type, Set<String>> strings = new HashMap<>();
    private final Map<Type, List<Recipe>> recipesByWanted = new HashMap<>();
    private final Map<Type, List<Recipe>> shortestRecipes = new HashMap<>();
    private final Map<String, List<Value>> shortestArguments = new HashMap<>();
    private final Map<Type, List<Script>> usesByGiven = new HashMap<>();

    Corpus(Hierarchy types, List<Script> scripts) {
        this.types = types;
        this.scripts = scripts;
        scripts.forEach(this::learn);
    }

    UsualObjects usual() {
        if (usual == null) {
            usual = new UsualObjects(scripts);
        }
        return usual;
    }

    private void learn(Script script) {
        ScriptStep last = script.last();
        List<ScriptStep> before = script.steps().subList(0, script.steps().size() - 1);
        if (last.receiver() != null) {
            learnObject(before, last.receiver(), last.owner(), script);
        }
        Type[] parameters = Type.getArgumentTypes(last.descriptor());
        for (int i = 0; i < parameters.length; i++) {
            learnObject(before, last.arguments().get(i), parameters[i], script);
        }
        for (ScriptStep step : script.steps()) {
            for (int i = 0; i < step.arguments().size(); i++) {
                Value value = step.arguments().get(i);
                if (standsAlone(value)) {
                    keep(arguments, key(step, i), value);
                }
            }
            for (String text : Scripts.literals(List.of(step), String.class)) {
                keep(strings, step.owner(), text);
            }
        }
    }

    private void learnObject(List<ScriptStep> before, Value value, Type usedAs, Script script) {
        if (value instanceof ResultOf result) {
            Type made = before.get(result.step()).result();
            Type type = types.fits(made, usedAs) ? made : usedAs;
            keep(recipes, type, new Recipe(before, value));
            keep(uses, type, script);
        } else if (value instanceof Value.Constant constant) {
            keep(recipes, constant.type(), new Recipe(List.of(), value));
        }
    }

    private static boolean standsAlone(Value value) {
        return !(value instanceof ResultOf)
                && Scripts.elements(value).stream().allMatch(Corpus::standsAlone);
    }

    private static <K, V> void keep(Map<K, Set<V>> index, K key, V value) {
        Set<V> kept = index.computeIfAbsent(key, each -> new LinkedHashSet<>());
        if (kept.size() < KEPT) {
            kept.add(value);
        }
    }

    /**
     * An override takes what the method does, but constructors of two classes have nothing in
     * common.
     */
    private static String key(ScriptStep call, int parameter) {
        return (call.constructs() ? call.owner().getInternalName() : call.name())
                + call.descriptor()
                + parameter;
    }

    List<Recipe> recipesFor(Type wanted) {
        return recipesByWanted.computeIfAbsent(
                wanted, key -> matching(recipes, type -> types.fits(type, wanted)));
    }

    /** The same, shortest first. */
    List<Recipe> shortestRecipesFor(Type wanted) {
        return shortestRecipes.computeIfAbsent(wanted, key -> shortestFirst(recipesFor(wanted)));
    }

    List<Value> shortestArgumentsOf(ScriptStep call, int parameter) {
        return shortestArguments.computeIfAbsent(
                key(call, parameter), key -> shortestFirst(argumentsOf(call, parameter)));
    }

    private static <T> List<T> shortestFirst(Collection<T> all) {
        return all.stream()
                .map(each -> Map.entry(each, each.toString().length()))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Scripts whose last step could take an object of this type in place of one of its own. */
    List<Script> usesOf(Type given) {
        return usesByGiven.computeIfAbsent(
                given, key -> matching(uses, type -> types.fits(given, type)));
    }

    private static <V> List<V> matching(Map<Type, Set<V>> index, Predicate<Type> test) {
        return index.entrySet().stream()
                .filter(entry -> test.test(entry.getKey()))
                .flatMap(entry -> entry.getValue().stream())
                .toList();
    }

    Set<Value> argumentsOf(ScriptStep call, int parameter) {
        return arguments.getOrDefault(key(call, parameter), Set.of());
    }

    /** The strings that methods of this class were given. */
    Set<String> stringsFor(Type owner) {
        return strings.getOrDefault(owner, Set.of());
    }
}
