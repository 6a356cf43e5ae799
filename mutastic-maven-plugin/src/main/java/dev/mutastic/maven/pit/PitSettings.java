package dev.mutastic.maven.pit;

import dev.mutastic.maven.config.PluginConfiguration;
import dev.mutastic.session.frontend.TypedText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the settings of PIT's goal {@code mutationCoverage} as Maven would hand them to it. */
record PitSettings(PluginConfiguration pom) {
    /** These choose the mutants and the tests, and each has a property of its own name. */
    static final List<String> SELECTING =
            List.of(
                    "targetClasses",
                    "excludedClasses",
                    "excludedMethods",
                    "avoidCallsTo",
                    "targetTests",
                    "excludedTestClasses");

    /** Empty if the setting is not made. */
    List<String> values(String name) {
        List<String> items = pom.items(name).stream().map(String::strip).toList();
        if (items.isEmpty()) {
            items =
                    pom.text(name)
                            .or(() -> property(name))
                            .map(
                                    text ->
                                            name.equals("argLine")
                                                    ? List.of(text)
                                                    : TypedText.items(text))
                            .orElse(List.of());
        }
        return name.matches("jvmArgs|argLine")
                ? items.stream().map(PitSettings::late).toList()
                : items;
    }

    /** The settings that are made. A gate counts even if only its property is set. */
    List<String> made() {
        Stream<String> gates =
                Stream.of("coverageThreshold", "maxSurviving", "mutators")
                        .filter(name -> !values(name).isEmpty());
        return Stream.concat(pom.names().stream(), gates).distinct().toList();
    }

    /** What fills the setting where the pom does not. */
    private Optional<String> property(String name) {
        return switch (name) {
            // The property argLine reaches the tests through Surefire's settings.
            case "argLine", "skipFailingTests" -> Optional.empty();
            case "skip" -> pom.property("skipPitest");
            default -> pom.property(name);
        };
    }

    /**
     * What is still a placeholder is set by a plugin that has yet to run. The one for {@code
     * argLine} goes, since Surefire's own line comes first anyway.
     */
    private static String late(String text) {
        return text.replaceAll("[$@]\\{argLine}", "").replaceAll("\\$\\{(?!surefire\\.)", "@{");
    }
}
