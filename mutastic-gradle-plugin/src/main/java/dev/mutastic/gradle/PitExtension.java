package dev.mutastic.gradle;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.gradle.api.Project;
import org.gradle.api.tasks.SourceSet;
import org.jspecify.annotations.Nullable;

/** Reads the block {@code pitest { }} of PIT's Gradle plugin. */
final class PitExtension {
    /** Where to look instead, for the settings that only Gradle has or has a place for. */
    static final Map<String, String> ALTERNATIVES =
            Map.of(
                    "timeoutConstInMillis", "mutastic.timeoutFactor",
                    "historyInputLocation", "mutastic.cache",
                    "historyOutputLocation", "mutastic.cache",
                    "enableDefaultIncrementalAnalysis", "mutastic.cache",
                    "additionalMutableCodePaths", "mutastic.testsFrom",
                    "includedGroups", "the test task's tags, categories or groups",
                    "excludedGroups", "the test task's tags, categories or groups",
                    "includedTestMethods", "the test task's filter",
                    "jvmPath", "the test task's javaLauncher",
                    "testSourceSets", "mutastic.integrationTests");

    /** With the alternatives, these bear on results. The rest only set up PIT itself. */
    private static final List<String> SETTINGS =
            List.of(
                    "targetClasses",
                    "excludedClasses",
                    "excludedMethods",
                    "avoidCallsTo",
                    "targetTests",
                    "excludedTestClasses",
                    "threads",
                    "jvmArgs",
                    "mutationThreshold",
                    "testStrengthThreshold",
                    "skipFailingTests",
                    "mutators",
                    "outputFormats",
                    "timeoutFactor",
                    "fullMutationMatrix",
                    "coverageThreshold",
                    "maxSurviving",
                    "features",
                    "mutationEngine",
                    "mainSourceSets");

    private PitExtension() {}

    /** Those that are made, by their names; null if the project does not apply that plugin. */
    static @Nullable Map<String, List<String>> settingsIn(Project project) {
        Object pit = project.getExtensions().findByName("pitest");
        if (pit == null) {
            return null;
        }
        Map<String, List<String>> made = new TreeMap<>();
        Stream.concat(SETTINGS.stream(), ALTERNATIVES.keySet().stream())
                .forEach(name -> made.put(name, ForeignObjects.texts(pit, name)));
        made.values().removeIf(List::isEmpty);
        // The plugin itself sets these two.
        for (String name :
                List.of(SourceSet.MAIN_SOURCE_SET_NAME, SourceSet.TEST_SOURCE_SET_NAME)) {
            new ProjectCode(project)
                    .sourceSets().stream()
                            .filter(set -> set.getName().equals(name))
                            .forEach(
                                    set ->
                                            made.remove(
                                                    name + "SourceSets", List.of(set.toString())));
        }
        return made;
    }
}
