package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Reads {@link Launch#providerProperties} for tests that run straight through their framework.
 * Where Surefire has a key for the same thing, that one is used.
 */
public final class DirectSettings {
    /**
     * Only such tests have this key. Their {@link Launch#methodPatterns} are {@link NamePatterns}.
     */
    public static final String FRAMEWORK = "mutastic.framework";

    public static final String PLATFORM = "platform";
    public static final String JUNIT4 = "junit4";
    public static final String TESTNG = "testng";

    /** Tags, categories or groups. */
    public static final String GROUPS = "groups";

    public static final String EXCLUDED_GROUPS = "excludegroups";
    public static final String ENGINES = "includeEngines";
    public static final String EXCLUDED_ENGINES = "excludeEngines";

    /** Followed by a number, from 0. */
    public static final String SUITE = "testSuiteXmlFiles";

    public static final String LISTENERS = "listener";
    public static final String PARALLEL = "parallel";
    public static final String THREADS = "threadcount";
    public static final String PRESERVE_ORDER = "preserveOrder";
    public static final String GROUP_BY_INSTANCES = "groupByInstances";
    public static final String FAILURE_POLICY = "configfailurepolicy";
    public static final String SUITE_NAME = "suitename";
    public static final String TEST_NAME = "testname";
    public static final String OUTPUT = "outputDirectory";

    private final Map<String, String> values;

    public DirectSettings(Map<String, String> values) {
        this.values = values;
    }

    /** False for Surefire's settings. */
    public boolean isDirect() {
        return values.containsKey(FRAMEWORK);
    }

    public boolean uses(String framework) {
        return text(FRAMEWORK).equals(framework);
    }

    /** Empty if it is not set. */
    public String text(String key) {
        return values.getOrDefault(key, "");
    }

    /** What commas separate. */
    public List<String> list(String key) {
        List<String> items = new ArrayList<>(Arrays.asList(text(key).split(",")));
        items.removeIf(String::isEmpty);
        return items;
    }

    public List<String> suites() {
        List<String> files = new ArrayList<>();
        while (values.containsKey(SUITE + files.size())) {
            files.add(text(SUITE + files.size()));
        }
        return files;
    }
}
