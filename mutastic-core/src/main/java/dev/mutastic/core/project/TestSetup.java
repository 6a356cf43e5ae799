package dev.mutastic.core.project;

import dev.mutastic.worker.protocol.DirectSettings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One execution of Surefire or one test task: everything needed to start a JVM like its own and run
 * the same tests.
 *
 * <p>{@link #FORK_NUMBER} in the JVM arguments, the environment, the system properties or the
 * working directory stands for the number of the worker, from 1.
 *
 * @param name the execution's id
 * @param java the executable
 * @param jvmArguments the argLine, the module path options and the user's additions, one argument
 *     each, without a class path
 * @param classPath the tests' class path followed by Surefire's provider and the JUnit Platform;
 *     the worker's own classes are added to it
 * @param modular whether the project's classes are on the module path
 * @param environment the whole environment of the JVM
 * @param systemProperties set once the JVM has started, as Surefire does
 * @param projectRoots the folders or jars that hold the module's classes and its test classes
 * @param testClasses the candidates that Surefire's scan found, by binary name, in its order
 * @param methodPatterns Surefire's {@code test} patterns, {@code !} first for an exclusion, which
 *     the provider applies to methods; empty for none
 * @param providerProperties groups, engines and configuration parameters, as the provider reads
 *     them
 * @param runOrder Surefire's {@code runOrder}
 * @param reuseForks false if each test class gets a JVM of its own
 */
public record TestSetup(
        String name,
        Path java,
        List<String> jvmArguments,
        List<Path> classPath,
        boolean modular,
        Map<String, String> environment,
        Map<String, String> systemProperties,
        Path workingDirectory,
        boolean enableAssertions,
        List<Path> projectRoots,
        List<String> testClasses,
        List<String> methodPatterns,
        Map<String, String> providerProperties,
        String runOrder,
        boolean reuseForks,
        Rules rules) {

    /**
     * How the build's test runner goes about the tests.
     *
     * @param ownProvider whether the class path holds the project's own provider, and {@code
     *     providerProperties} all that Surefire wrote for it
     * @param classAtATime whether a class is looked into only when its turn comes
     * @param reruns how often a test that fails is run again, and forgiven if it then passes
     * @param seconds what a JVM may take; 0 for no limit
     * @param integration whether these tests come after the module's unit tests
     */
    public record Rules(
            boolean ownProvider,
            boolean classAtATime,
            int reruns,
            int seconds,
            boolean integration) {
        public static final Rules USUAL = new Rules(false, false, 0, 0, false);
    }

    public static final String FORK_NUMBER = "${surefire.forkNumber}";

    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private static final Pattern JACOCO_AGENT =
            Pattern.compile(
                    "-javaagent:(?:[^=]*[/\\\\])?(?:org\\.jacoco\\.agent|jacoco-?agent)[^/\\\\=]*\\.jar(?:=.*)?");

    private static final String MODULE_PATH = "--module-path=";
    private static final String LENT = " @ ";

    /** The same execution with other candidates. */
    public TestSetup withTestClasses(List<String> candidates) {
        return with(name, projectRoots, candidates, environment);
    }

    /** The same execution with other variables. */
    public TestSetup withEnvironment(Map<String, String> variables) {
        return with(name, projectRoots, testClasses, variables);
    }

    /** The same execution with only some of its candidates. */
    public TestSetup selecting(Predicate<String> testClass) {
        return withTestClasses(testClasses.stream().filter(testClass).toList());
    }

    /**
     * The same execution, run against the mutants of a module that its own depends on.
     *
     * @param upstream the classes of that module, and of every module between the two
     */
    public TestSetup lentBy(String module, List<Path> upstream) {
        return with(
                name + LENT + module,
                Stream.concat(projectRoots.stream(), upstream.stream()).distinct().toList(),
                testClasses,
                environment);
    }

    /** What each of Surefire's JVMs would run. */
    public List<TestSetup> forks() {
        return reuseForks && !testClasses.isEmpty()
                ? List.of(this)
                : testClasses.stream().map(each -> withTestClasses(List.of(each))).toList();
    }

    /** The JVM's arguments, and the variables from which it takes more. */
    public Stream<String> jvmOptions() {
        return Stream.concat(
                jvmArguments.stream(),
                OPTION_VARIABLES.stream().map(name -> environment.getOrDefault(name, "")));
    }

    /** What {@code --module-path=} names. */
    public List<Path> modulePath() {
        return jvmArguments.stream()
                .filter(argument -> argument.startsWith(MODULE_PATH))
                .map(argument -> argument.substring(MODULE_PATH.length()))
                .flatMap(paths -> Stream.of(paths.split(File.pathSeparator, -1)))
                .map(Path::of)
                .toList();
    }

    /** A worker goes without that agent, or the mutants would add to the user's coverage. */
    public static boolean isJacocoAgent(String argument) {
        return JACOCO_AGENT.matcher(argument).matches();
    }

    /** Whether the tests run with no Surefire, as its {@link DirectSettings} say. */
    public boolean isDirect() {
        return new DirectSettings(providerProperties).isDirect();
    }

    public boolean isLent() {
        return name.contains(LENT);
    }

    private TestSetup with(
            String otherName,
            List<Path> roots,
            List<String> candidates,
            Map<String, String> variables) {
        return new TestSetup(
                otherName,
                java,
                jvmArguments,
                classPath,
                modular,
                variables,
                systemProperties,
                workingDirectory,
                enableAssertions,
                roots,
                candidates,
                methodPatterns,
                providerProperties,
                runOrder,
                reuseForks,
                rules);
    }
}
