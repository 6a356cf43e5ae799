package dev.mutastic.session.described;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One of Gradle's test tasks, as plain values. {@link TestTaskRun} says how to run it. Every path
 * is absolute.
 *
 * @param name the task's name
 * @param java the executable of its launcher
 * @param jvmArguments its {@code allJvmArgs}: with those of providers, the heap, the encoding and
 *     the locale, and JaCoCo's agent if it has one
 * @param classPath its {@code classpath}, with what goes on the module path and what does not exist
 * @param inferModulePath its {@code modularity.inferModulePath}
 * @param runnerLibraries what workers need besides. Let V be the version of {@code
 *     org.junit.platform:junit-platform-engine} on the class path, or else of {@code
 *     junit-platform-commons}, or else 1.14.5; but at least 1.8.2. Let W be V with 5 for a leading
 *     1. These are then the jars, with their dependencies, of:
 *     <ul>
 *       <li>{@code org.junit.platform:junit-platform-launcher:V}, for every framework;
 *       <li>{@code org.junit.vintage:junit-vintage-engine:W}, for JUnit 4;
 *       <li>only if the project's version is below 1.8: each of its modules of {@code
 *           org.junit.platform} at V, and of {@code org.junit.jupiter} and {@code
 *           org.junit.vintage} at W.
 *     </ul>
 *     Those that the project has too do no harm.
 * @param environment the whole environment of its JVMs
 * @param systemProperties go on the command line, unless {@code jvmArguments} have them
 * @param testClassFolders its {@code testClassesDirs}, in their order
 * @param candidateClassFiles its {@code candidateClassFiles}, in any order: the files in those
 *     folders that its {@code include} and {@code exclude} leave
 * @param forkEvery after how many classes a new JVM starts; 0 for never
 * @param integration whether it counts only with {@code integrationTests}
 */
public record DescribedTests(
        String name,
        Path java,
        List<String> jvmArguments,
        List<Path> classPath,
        boolean inferModulePath,
        List<Path> runnerLibraries,
        Map<String, String> environment,
        Map<String, String> systemProperties,
        Path workingDirectory,
        boolean enableAssertions,
        List<Path> testClassFolders,
        List<Path> candidateClassFiles,
        boolean scanForTestClasses,
        Framework framework,
        Filter filter,
        long forkEvery,
        boolean ignoreFailures,
        boolean integration) {

    /** In JSON, {@code kind} is {@code platform}, {@code junit4} or {@code testng}. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Platform.class, name = "platform"),
        @JsonSubTypes.Type(value = JUnit4.class, name = "junit4"),
        @JsonSubTypes.Type(value = TestNg.class, name = "testng")
    })
    public sealed interface Framework {}

    /** The options of {@code useJUnitPlatform}. A tag may be an expression. */
    public record Platform(
            List<String> includeTags,
            List<String> excludeTags,
            List<String> includeEngines,
            List<String> excludeEngines)
            implements Framework {}

    /** The options of {@code useJUnit}. */
    public record JUnit4(List<String> includeCategories, List<String> excludeCategories)
            implements Framework {}

    /**
     * The options of {@code useTestNG}.
     *
     * @param suites the suite files, with the one that {@code suiteXmlBuilder} makes
     * @param parallel empty if it is not set
     * @param threadCount below 1 if it is not set
     */
    public record TestNg(
            List<String> includeGroups,
            List<String> excludeGroups,
            List<Path> suites,
            List<String> listeners,
            String parallel,
            int threadCount,
            boolean preserveOrder,
            boolean groupByInstances,
            String configFailurePolicy,
            String suiteName,
            String testName,
            Path outputDirectory)
            implements Framework {}

    /**
     * The patterns of the task's {@code filter}.
     *
     * @param commandLine those of {@code --tests}
     * @param gradleVersion such as {@code 9.3.1}, since the rules for nested classes changed in
     *     9.1; null for the newest
     */
    public record Filter(
            List<String> includes,
            List<String> excludes,
            List<String> commandLine,
            @Nullable String gradleVersion) {}
}
