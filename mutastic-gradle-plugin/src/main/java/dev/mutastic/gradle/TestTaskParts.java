package dev.mutastic.gradle;

import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.gradle.api.Describable;
import org.gradle.api.GradleException;
import org.gradle.api.tasks.testing.Test;
import org.gradle.api.tasks.testing.junit.JUnitOptions;
import org.gradle.api.tasks.testing.junitplatform.JUnitPlatformOptions;
import org.gradle.api.tasks.testing.testng.TestNGOptions;
import org.gradle.process.CommandLineArgumentProvider;

/** One test task's settings, for the description. */
record TestTaskParts(Test task) {
    static boolean isUnitTests(Test task) {
        return task.getName().equals("test");
    }

    /** With {@link LateValues}. */
    Map<String, Object> describe() {
        // Unlike System.getenv, this does not tie the configuration cache to every variable.
        Map<String, String> inherited = new ProcessBuilder().environment();
        Map<String, Object> environment = new TreeMap<>(task.getEnvironment());
        List<String> unset =
                inherited.keySet().stream().filter(name -> !environment.containsKey(name)).toList();
        environment
                .entrySet()
                .removeIf(
                        variable ->
                                Objects.equals(
                                        inherited.get(variable.getKey()), variable.getValue()));
        Map<String, Object> declared =
                new JsonObject()
                        .with("name", task.getName())
                        .with("java", task.getJavaLauncher().get().getExecutablePath().getAsFile())
                        .with("jvmArguments", jvmArguments())
                        .with("classPath", task.getClasspath())
                        .with("inferModulePath", task.getModularity().getInferModulePath().get())
                        .with(
                                "runnerLibraries",
                                task.getProject()
                                        .files((Callable<Object>) () -> JUnitJars.of(task)))
                        .with("environment", asText(environment))
                        .with("systemProperties", asText(task.getSystemProperties()))
                        .with("workingDirectory", task.getWorkingDir())
                        .with("enableAssertions", task.getEnableAssertions())
                        .with("testClassFolders", task.getTestClassesDirs())
                        .with("candidateClassFiles", task.getCandidateClassFiles())
                        .with("scanForTestClasses", task.isScanForTestClasses())
                        .with("framework", framework())
                        .with(
                                "filter",
                                new JsonObject()
                                        .with(
                                                "includes",
                                                texts(task.getFilter().getIncludePatterns()))
                                        .with(
                                                "excludes",
                                                texts(task.getFilter().getExcludePatterns()))
                                        .with("commandLine", List.of())
                                        .with(
                                                "gradleVersion",
                                                task.getProject().getGradle().getGradleVersion())
                                        .map())
                        .with("forkEvery", task.getForkEvery())
                        .with("ignoreFailures", task.getIgnoreFailures())
                        .with("integration", !isUnitTests(task))
                        .map();
        return new JsonObject().with("declared", declared).with("unsetVariables", unset).map();
    }

    /** JaCoCo's plugin adds one such action, which the tests do not need. */
    boolean hasOwnFirstAction() {
        long first =
                task.getActions().stream()
                        .filter(
                                action ->
                                        action instanceof Describable named
                                                && named.getDisplayName().contains("doFirst"))
                        .count();
        return first > (task.getExtensions().findByName("jacoco") == null ? 0 : 1);
    }

    /**
     * Only {@code allJvmArgs} tells the locale and the encoding. It would also evaluate providers
     * and properties, which may need what other tasks have yet to write, so they are put aside.
     */
    private List<Object> jvmArguments() {
        List<CommandLineArgumentProvider> providers =
                new ArrayList<>(task.getJvmArgumentProviders());
        Map<String, Object> properties = new LinkedHashMap<>(task.getSystemProperties());
        List<Object> arguments = new ArrayList<>();
        try {
            task.getJvmArgumentProviders().clear();
            task.getSystemProperties().clear();
            arguments.addAll(task.getAllJvmArgs());
        } finally {
            task.getJvmArgumentProviders().addAll(providers);
            task.getSystemProperties().putAll(properties);
        }
        providers.stream()
                .filter(
                        provider ->
                                !provider.getClass()
                                        .getName()
                                        .startsWith("org.gradle.testing.jacoco."))
                .forEach(provider -> arguments.add(new LateValues.Arguments(provider)));
        return arguments;
    }

    private Map<String, Object> framework() {
        if (task.getOptions() instanceof JUnitPlatformOptions platform) {
            return new JsonObject()
                    .with("kind", "platform")
                    .with("includeTags", texts(platform.getIncludeTags()))
                    .with("excludeTags", texts(platform.getExcludeTags()))
                    .with("includeEngines", texts(platform.getIncludeEngines()))
                    .with("excludeEngines", texts(platform.getExcludeEngines()))
                    .map();
        }
        if (task.getOptions() instanceof JUnitOptions junit) {
            return new JsonObject()
                    .with("kind", "junit4")
                    .with("includeCategories", texts(junit.getIncludeCategories()))
                    .with("excludeCategories", texts(junit.getExcludeCategories()))
                    .map();
        }
        if (task.getOptions() instanceof TestNGOptions testNg) {
            return testNg(testNg);
        }
        throw new GradleException(
                "Mutastic cannot run the tests of %s, whose framework it does not know.\nUse the JUnit Platform, JUnit 4 or TestNG there, or set mutastic.skip."
                        .formatted(task.getPath()));
    }

    private Map<String, Object> testNg(TestNGOptions options) {
        File folder =
                new File(
                        new ProjectCode(task.getProject()).buildDirectory(),
                        "mutastic/" + task.getName());
        List<Object> suites = new ArrayList<>(options.getSuiteXmlFiles());
        if (options.getSuiteXmlWriter() != null) {
            suites.add(
                    new LateValues.Written(
                            new File(folder, "suite.xml"), options.getSuiteXmlWriter().toString()));
        }
        return new JsonObject()
                .with("kind", "testng")
                .with("includeGroups", texts(options.getIncludeGroups()))
                .with("excludeGroups", texts(options.getExcludeGroups()))
                .with("suites", suites)
                .with("listeners", texts(options.getListeners()))
                .with("parallel", Objects.toString(options.getParallel(), ""))
                .with("threadCount", options.getThreadCount())
                .with("preserveOrder", options.getPreserveOrder())
                .with("groupByInstances", options.getGroupByInstances())
                .with("configFailurePolicy", options.getConfigFailurePolicy())
                .with("suiteName", options.getSuiteName())
                .with("testName", options.getTestName())
                .with("outputDirectory", folder)
                .map();
    }

    /** A Groovy script may have put other kinds of text among them. */
    private static List<String> texts(Collection<?> items) {
        return items.stream().map(Object::toString).toList();
    }

    private static Map<String, Object> asText(Map<String, ?> values) {
        Map<String, Object> texts = new TreeMap<>();
        values.forEach((name, value) -> texts.put(name, new LateValues.Text(value)));
        return texts;
    }
}
