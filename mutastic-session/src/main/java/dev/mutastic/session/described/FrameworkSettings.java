package dev.mutastic.session.described;

import dev.mutastic.worker.protocol.DirectSettings;
import dev.mutastic.worker.protocol.NamePatterns;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Spells a task's options and patterns as its JVMs read them. */
final class FrameworkSettings {
    private static final Pattern BEFORE_9_1 = Pattern.compile("([1-8]|9\\.0)\\b.*");

    private FrameworkSettings() {}

    static Map<String, String> of(DescribedTests.Framework framework) {
        Map<String, String> values = new TreeMap<>();
        if (framework instanceof DescribedTests.Platform platform) {
            values.put(DirectSettings.FRAMEWORK, DirectSettings.PLATFORM);
            values.put(DirectSettings.GROUPS, joined(platform.includeTags()));
            values.put(DirectSettings.EXCLUDED_GROUPS, joined(platform.excludeTags()));
            values.put(DirectSettings.ENGINES, joined(platform.includeEngines()));
            values.put(DirectSettings.EXCLUDED_ENGINES, joined(platform.excludeEngines()));
        } else if (framework instanceof DescribedTests.JUnit4 junit) {
            values.put(DirectSettings.FRAMEWORK, DirectSettings.JUNIT4);
            values.put(DirectSettings.GROUPS, joined(junit.includeCategories()));
            values.put(DirectSettings.EXCLUDED_GROUPS, joined(junit.excludeCategories()));
        } else if (framework instanceof DescribedTests.TestNg testNg) {
            put(testNg, values);
        }
        values.values().removeIf(String::isEmpty);
        return values;
    }

    static List<String> patterns(DescribedTests.Filter filter) {
        List<String> patterns =
                Stream.of(
                                filter.includes().stream().map(NamePatterns.INCLUDE::concat),
                                filter.commandLine().stream()
                                        .map(NamePatterns.COMMAND_LINE::concat),
                                filter.excludes().stream().map(NamePatterns.EXCLUDE::concat))
                        .flatMap(Stream::sorted)
                        .toList();
        return patterns.isEmpty()
                        || BEFORE_9_1.matcher(String.valueOf(filter.gradleVersion())).matches()
                ? patterns
                : Stream.concat(patterns.stream(), Stream.of(NamePatterns.METHODS_GO_OUTWARD))
                        .toList();
    }

    private static void put(DescribedTests.TestNg testNg, Map<String, String> values) {
        values.put(DirectSettings.FRAMEWORK, DirectSettings.TESTNG);
        values.put(DirectSettings.GROUPS, joined(testNg.includeGroups()));
        values.put(DirectSettings.EXCLUDED_GROUPS, joined(testNg.excludeGroups()));
        values.put(DirectSettings.LISTENERS, joined(testNg.listeners()));
        values.put(DirectSettings.PARALLEL, testNg.parallel());
        values.put(
                DirectSettings.THREADS, testNg.threadCount() > 0 ? "" + testNg.threadCount() : "");
        values.put(DirectSettings.PRESERVE_ORDER, String.valueOf(testNg.preserveOrder()));
        values.put(DirectSettings.GROUP_BY_INSTANCES, String.valueOf(testNg.groupByInstances()));
        values.put(DirectSettings.FAILURE_POLICY, testNg.configFailurePolicy());
        values.put(DirectSettings.SUITE_NAME, testNg.suiteName());
        values.put(DirectSettings.TEST_NAME, testNg.testName());
        values.put(DirectSettings.OUTPUT, testNg.outputDirectory().toString());
        for (int i = 0; i < testNg.suites().size(); i++) {
            values.put(DirectSettings.SUITE + i, testNg.suites().get(i).toString());
        }
    }

    private static String joined(List<String> names) {
        return String.join(",", names);
    }
}
