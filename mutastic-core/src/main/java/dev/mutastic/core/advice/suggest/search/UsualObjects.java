package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * The objects that many of the tests make alike and then call. Their class mostly has a field or a
 * helper for such an object, and a new test should use that rather than a smaller one of its own.
 */
final class UsualObjects {
    private static final int FEWEST_TESTS = 3;

    /** At least one in so many of the tests must make it. */
    private static final int SHARE = 3;

    private final List<List<ScriptStep>> recipes;

    UsualObjects(List<Script> scripts) {
        Map<List<ScriptStep>, Set<String>> makers = new LinkedHashMap<>();
        Set<String> tests = new HashSet<>();
        for (Script script : scripts) {
            String test = Objects.requireNonNullElse(script.origin(), "");
            tests.add(test);
            if (script.last().receiver() instanceof Value.ResultOf made
                    && script.steps().get(made.step()).receiver() == null) {
                makers.computeIfAbsent(
                                making(script, made.step()).stream()
                                        .map(UsualObjects::asInSource)
                                        .toList(),
                                key -> new HashSet<>())
                        .add(test);
            }
        }
        int fewest = Math.max(FEWEST_TESTS, tests.size() / SHARE);
        recipes =
                makers.keySet().stream()
                        .filter(steps -> Objects.requireNonNull(makers.get(steps)).size() >= fewest)
                        .filter(steps -> !takesCollection(steps))
                        .toList();
    }

    /** The ways to make one of this class. The last step of each gives it. */
    Stream<List<ScriptStep>> of(Type type) {
        return recipes.stream().filter(steps -> steps.get(steps.size() - 1).result().equals(type));
    }

    /** The way that a step's result is made, if that is a usual one. */
    Optional<List<ScriptStep>> madeAt(Script script, int step) {
        return of(script.steps().get(step).result())
                .filter(steps -> steps.equals(making(script, step)))
                .findFirst();
    }

    private static List<ScriptStep> making(Script script, int step) {
        return Scripts.withoutUnused(Scripts.head(script, step + 1), any -> true).steps();
    }

    /**
     * A builder that a test passes is recorded with its text, which is none if it was just made.
     */
    private static ScriptStep asInSource(ScriptStep step) {
        return step.constructs()
                        && step.owner().getInternalName().startsWith("java/lang/StringBu")
                        && step.arguments().equals(List.of(new Value.Literal("")))
                ? new ScriptStep(step.owner(), step.name(), "()V", null, List.of())
                : step;
    }

    /**
     * Tests mostly fill that in their set-up, and a new one would have to spell out its contents.
     */
    private static boolean takesCollection(List<ScriptStep> steps) {
        return steps.stream()
                .flatMap(step -> step.arguments().stream())
                .anyMatch(Value.CollectionOf.class::isInstance);
    }
}
