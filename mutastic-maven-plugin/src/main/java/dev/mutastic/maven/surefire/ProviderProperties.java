package dev.mutastic.maven.surefire;

import static org.apache.maven.surefire.api.booter.ProviderParameterNames.EXCLUDEDGROUPS_PROP;
import static org.apache.maven.surefire.api.booter.ProviderParameterNames.EXCLUDES_SCAN_LIST;
import static org.apache.maven.surefire.api.booter.ProviderParameterNames.EXCLUDE_JUNIT5_ENGINES_PROP;
import static org.apache.maven.surefire.api.booter.ProviderParameterNames.GROUPS_PROP;
import static org.apache.maven.surefire.api.booter.ProviderParameterNames.INCLUDES_SCAN_LIST;
import static org.apache.maven.surefire.api.booter.ProviderParameterNames.INCLUDE_JUNIT5_ENGINES_PROP;
import static org.apache.maven.surefire.api.booter.ProviderParameterNames.JUNIT_VINTAGE_DETECTED;
import static org.apache.maven.surefire.api.booter.ProviderParameterNames.RUN_ORDER_PROP;

import dev.mutastic.maven.config.PluginConfiguration;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Makes SurefireExecution 3.6's provider pick the tests that the project's own SurefireExecution
 * would.
 */
final class ProviderProperties {
    /** The orders that are the same in every run. */
    private static final Set<String> FIXED_ORDERS =
            Set.of("filesystem", "alphabetical", "reversealphabetical");

    private ProviderProperties() {}

    /**
     * @param libraries the {@code groupId:artifactId} of the dependencies of the tests and of
     *     SurefireExecution
     * @param roots where JUnit 4 categories are looked for
     */
    static Map<String, String> of(
            SurefireExecution surefire,
            Frameworks frameworks,
            TestPatterns patterns,
            Set<String> libraries,
            List<Path> roots) {
        PluginConfiguration settings = surefire.settings();
        Map<String, String> properties = new LinkedHashMap<>(settings.map("properties"));
        settings.text("groups").ifPresent(groups -> properties.put(GROUPS_PROP, groups));
        settings.text("excludedGroups")
                .ifPresent(groups -> properties.put(EXCLUDEDGROUPS_PROP, groups));
        if (frameworks.testNg()) {
            // The provider only asks whether this is set, to leave the groups to TestNG.
            properties.put("testng.version", "any");
        } else if (!frameworks.platform()) {
            properties.computeIfPresent(
                    GROUPS_PROP, (key, groups) -> Categories.asTags(groups, roots));
            properties.computeIfPresent(
                    EXCLUDEDGROUPS_PROP, (key, groups) -> Categories.asTags(groups, roots));
        }
        if (frameworks.platform()) {
            put(properties, INCLUDE_JUNIT5_ENGINES_PROP, settings.list("includeJUnit5Engines"));
            put(properties, EXCLUDE_JUNIT5_ENGINES_PROP, settings.list("excludeJUnit5Engines"));
        } else {
            put(properties, INCLUDE_JUNIT5_ENGINES_PROP, engines(frameworks));
        }
        if (surefire.runsEverythingOnThePlatform()) {
            put(properties, INCLUDES_SCAN_LIST, patterns.includes());
            put(properties, EXCLUDES_SCAN_LIST, patterns.excludes());
            properties.put(RUN_ORDER_PROP, runOrder(surefire));
            if (frameworks.junit4() && !libraries.contains(Frameworks.VINTAGE)) {
                properties.put(JUNIT_VINTAGE_DETECTED, "true");
            }
        } else if (frameworks.platform() && !frameworks.testNg()) {
            // Older Platform providers ignore listeners.
            properties.remove("listener");
        }
        return properties;
    }

    /** An order that changes from run to run would make verdicts change too. */
    static String runOrder(SurefireExecution surefire) {
        return surefire.settings()
                .text("runOrder")
                .map(order -> order.toLowerCase(Locale.ROOT))
                .filter(FIXED_ORDERS::contains)
                .orElse("filesystem");
    }

    private static List<String> engines(Frameworks frameworks) {
        List<String> engines = new ArrayList<>();
        if (frameworks.junit4()) {
            engines.add("junit-vintage");
        }
        if (frameworks.testNg()) {
            engines.add("testng");
        }
        return engines;
    }

    private static void put(Map<String, String> properties, String key, List<String> values) {
        if (!values.isEmpty()) {
            properties.put(key, String.join(",", values));
        }
    }
}
