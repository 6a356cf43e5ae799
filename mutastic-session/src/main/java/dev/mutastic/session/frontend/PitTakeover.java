package dev.mutastic.session.frontend;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * What one module's PIT settings come to.
 *
 * @param parameters values by the names of our parameters
 * @param taken PIT's names for the settings behind them
 * @param left PIT's settings that we do not read
 */
public record PitTakeover(
        Map<String, List<String>> parameters, List<String> taken, List<String> left) {
    public static final PitTakeover NONE = new PitTakeover(Map.of(), List.of(), List.of());

    /** A setting of PIT's that becomes a parameter of ours. */
    private record Counterpart(String name, String ours, UnaryOperator<List<String>> convert) {}

    private static final List<Counterpart> COUNTERPARTS =
            List.of(
                    new Counterpart("targetClasses", "includes", PitGlobs::targets),
                    new Counterpart("excludedClasses", "excludes", PitGlobs::classes),
                    new Counterpart("excludedMethods", "excludeMethods", PitGlobs::methods),
                    new Counterpart("avoidCallsTo", "excludeCalls", PitGlobs::calls),
                    new Counterpart("targetTests", "includeTests", PitGlobs::targets),
                    new Counterpart("excludedTestClasses", "excludeTests", PitGlobs::classes),
                    new Counterpart("threads", "workers", replacing("^(0|-\\d+)$", "1")),
                    new Counterpart("jvmArgs", "jvmArgs", UnaryOperator.identity()),
                    new Counterpart("argLine", "jvmArgs", UnaryOperator.identity()),
                    new Counterpart("mutationThreshold", "threshold", replacing("\\.\\d*$", "")),
                    new Counterpart(
                            "testStrengthThreshold", "coveredThreshold", replacing("\\.\\d*$", "")),
                    new Counterpart("skipFailingTests", "skipFailingTests", PitTakeover::ifTrue),
                    new Counterpart("skip", "skip", PitTakeover::ifTrue));

    /**
     * @param made the names of the settings that are made
     * @param values gives a setting's values; none if it is not made
     * @param isFree tells our parameters that no property sets, as a property wins
     */
    public static PitTakeover of(
            Collection<String> made,
            Function<String, List<String>> values,
            Predicate<String> isFree) {
        Map<String, List<String>> parameters = new HashMap<>();
        List<String> taken = new ArrayList<>();
        if (isFree.test("operators")) {
            parameters.put("operators", List.of("pit"));
        }
        for (Counterpart setting : COUNTERPARTS) {
            List<String> given = values.apply(setting.name());
            List<String> converted = given.isEmpty() ? given : setting.convert().apply(given);
            if (!converted.isEmpty() && isFree.test(setting.ours())) {
                parameters
                        .computeIfAbsent(setting.ours(), name -> new ArrayList<>())
                        .addAll(converted);
                taken.add(setting.name());
            }
        }
        return new PitTakeover(
                parameters,
                taken,
                made.stream()
                        .filter(
                                name ->
                                        COUNTERPARTS.stream()
                                                .noneMatch(known -> known.name().equals(name)))
                        .toList());
    }

    public boolean sets(String parameter) {
        return parameters.containsKey(parameter);
    }

    /** Empty unless it {@link #sets} the parameter. */
    public List<String> values(String parameter) {
        return parameters.getOrDefault(parameter, List.of());
    }

    private static UnaryOperator<List<String>> replacing(String regex, String replacement) {
        return values ->
                values.stream().map(value -> value.replaceFirst(regex, replacement)).toList();
    }

    private static List<String> ifTrue(List<String> values) {
        return Boolean.parseBoolean(values.get(0)) ? List.of("true") : List.of();
    }
}
