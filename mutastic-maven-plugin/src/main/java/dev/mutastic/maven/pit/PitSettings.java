package dev.mutastic.maven.pit;

import dev.mutastic.maven.config.PluginConfiguration;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads the settings of PIT's goal {@code mutationCoverage} as Maven would hand them to it. */
record PitSettings(PluginConfiguration pom) {
    /**
     * A setting of PIT's that becomes a parameter of ours.
     *
     * @param property fills the setting where the pom does not; empty if none does
     */
    record Counterpart(
            String name, String property, String ours, UnaryOperator<List<String>> convert) {}

    /** These choose the mutants and the tests, and each has a property of its own name. */
    static final List<String> SELECTING =
            List.of(
                    "targetClasses",
                    "excludedClasses",
                    "excludedMethods",
                    "avoidCallsTo",
                    "targetTests",
                    "excludedTestClasses");

    static final List<Counterpart> COUNTERPARTS =
            List.of(
                    counterpart("targetClasses", "includes", PitGlobs::targets),
                    counterpart("excludedClasses", "excludes", PitGlobs::classes),
                    counterpart("excludedMethods", "excludeMethods", PitGlobs::methods),
                    counterpart("avoidCallsTo", "excludeCalls", PitGlobs::calls),
                    counterpart("targetTests", "includeTests", PitGlobs::targets),
                    counterpart("excludedTestClasses", "excludeTests", PitGlobs::classes),
                    counterpart(
                            "threads",
                            "workers",
                            each(count -> count.replaceFirst("^(0|-\\d+)$", "1"))),
                    counterpart("jvmArgs", "jvmArgs", each(PitSettings::late)),
                    // The property argLine reaches the tests through Surefire's settings.
                    new Counterpart("argLine", "", "jvmArgs", each(PitSettings::late)),
                    counterpart(
                            "mutationThreshold",
                            "threshold",
                            each(score -> score.replaceFirst("\\.\\d*$", ""))),
                    counterpart(
                            "testStrengthThreshold",
                            "coveredThreshold",
                            each(score -> score.replaceFirst("\\.\\d*$", ""))),
                    new Counterpart(
                            "skipFailingTests", "", "skipFailingTests", PitSettings::ifTrue),
                    new Counterpart("skip", "skipPitest", "skip", PitSettings::ifTrue));

    /** The value for our parameter; empty if the setting is not made. */
    List<String> converted(Counterpart setting) {
        List<String> values = values(setting.name(), setting.property());
        return values.isEmpty() ? values : setting.convert().apply(values);
    }

    List<String> values(String name, String property) {
        List<String> items = pom.items(name);
        if (!items.isEmpty()) {
            return items.stream().map(String::strip).toList();
        }
        return pom.text(name)
                .or(() -> property.isEmpty() ? Optional.empty() : pom.property(property))
                .map(
                        text ->
                                name.equals("argLine")
                                        ? List.of(text)
                                        : PluginConfiguration.split(text))
                .orElse(List.of());
    }

    /** The other settings that are made. A gate counts even if only its property is set. */
    List<String> others() {
        Stream<String> gates =
                Stream.of("coverageThreshold", "maxSurviving", "mutators")
                        .filter(name -> !values(name, name).isEmpty());
        return Stream.concat(pom.names().stream(), gates)
                .distinct()
                .filter(name -> COUNTERPARTS.stream().noneMatch(taken -> taken.name().equals(name)))
                .toList();
    }

    private static Counterpart counterpart(
            String name, String ours, UnaryOperator<List<String>> convert) {
        return new Counterpart(name, name, ours, convert);
    }

    private static UnaryOperator<List<String>> each(UnaryOperator<String> convert) {
        return values -> values.stream().map(convert).toList();
    }

    private static List<String> ifTrue(List<String> values) {
        return Boolean.parseBoolean(values.get(0)) ? List.of("true") : List.of();
    }

    /**
     * What is still a placeholder is set by a plugin that has yet to run. The one for {@code
     * argLine} goes, since Surefire's own line comes first anyway.
     */
    private static String late(String text) {
        return text.replaceAll("[$@]\\{argLine}", "").replaceAll("\\$\\{(?!surefire\\.)", "@{");
    }
}
