package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What has kept a script until the clock stopped it, as a power of a big number does. One such
 * script costs as much as thousands of others. The blame goes to what no test does: a method that
 * none calls, or else the values that none passes.
 */
final class SlowCalls {
    /** A way in to the mutant gets more chances, as there may be no other. */
    private static final int CHANCES_OF_A_WAY_IN = 3;

    /** So many slow scripts have to give a parameter new values before it gets no more. */
    private static final int CHANCES_OF_A_PARAMETER = 2;

    private record Parameter(String method, int index) {}

    private record Argument(Parameter parameter, Value value) {}

    private final Set<String> usualMethods;
    private final Set<Argument> usualArguments;
    private final Map<String, Integer> methods = new HashMap<>();
    private final Map<Parameter, Integer> parameters = new HashMap<>();
    private final Set<Argument> arguments = new HashSet<>();

    SlowCalls(List<ScriptStep> recorded) {
        usualMethods = recorded.stream().map(SlowCalls::methodOf).collect(Collectors.toSet());
        usualArguments = argumentsIn(recorded).collect(Collectors.toSet());
    }

    /** Takes a script's steps up to the one that was stopped. */
    void add(List<ScriptStep> steps) {
        String method = methodOf(steps.get(steps.size() - 1));
        List<Argument> invented = inventedIn(steps).distinct().toList();
        if (invented.isEmpty() || !usualMethods.contains(method)) {
            methods.merge(method, 1, Integer::sum);
        }
        if (usualMethods.contains(method)) {
            arguments.addAll(invented);
            invented.stream()
                    .map(Argument::parameter)
                    .distinct()
                    .forEach(parameter -> parameters.merge(parameter, 1, Integer::sum));
        }
    }

    boolean ruleOut(Script script, List<String> waysIn) {
        return (!methods.isEmpty()
                        && script.steps().stream()
                                .map(SlowCalls::methodOf)
                                .anyMatch(it -> methods.getOrDefault(it, 0) >= chances(it, waysIn)))
                || (!arguments.isEmpty() && inventedIn(script.steps()).anyMatch(this::isBlamed));
    }

    private boolean isBlamed(Argument given) {
        return arguments.contains(given)
                || parameters.getOrDefault(given.parameter(), 0) >= CHANCES_OF_A_PARAMETER;
    }

    private int chances(String method, List<String> waysIn) {
        return usualMethods.contains(method)
                        || waysIn.stream().anyMatch(each -> each.endsWith("." + method))
                ? CHANCES_OF_A_WAY_IN
                : 1;
    }

    private Stream<Argument> inventedIn(List<ScriptStep> steps) {
        return argumentsIn(steps).filter(given -> !usualArguments.contains(given));
    }

    private static Stream<Argument> argumentsIn(List<ScriptStep> steps) {
        return steps.stream()
                .flatMap(
                        step ->
                                IntStream.range(0, step.arguments().size())
                                        .filter(
                                                i ->
                                                        step.arguments().get(i)
                                                                instanceof Value.Literal)
                                        .mapToObj(
                                                i ->
                                                        new Argument(
                                                                new Parameter(methodOf(step), i),
                                                                step.arguments().get(i))));
    }

    private static String methodOf(ScriptStep step) {
        return step.name() + step.descriptor();
    }
}
