package dev.mutastic.session.described;

import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.Notices;
import dev.mutastic.worker.protocol.NamePatterns;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The JVMs in which a test task runs its tests. */
public final class TestTaskRun {
    private static final String DEFAULT_HEAP = "-Xmx512m";
    private static final String WORKER_NUMBER = "org.gradle.test.worker";
    private static final Pattern KOVER_AGENT =
            Pattern.compile(
                    "-javaagent:[^=]*(kover-jvm-agent|intellij-coverage-agent)[^/\\\\=]*\\.jar(=.*)?");
    private static final Pattern MODULE_OPTION =
            Pattern.compile("(--module-path|--patch-module|-p)(=.*)?");

    private final DescribedTests task;
    private final List<String> addedArguments;
    private final RunnerLibraries libraries;
    private final List<String> patterns;
    private final List<List<String>> byJvm;
    private final TestPaths forWorkers;
    private final TestPaths forReference;
    private final boolean onLauncher;

    /**
     * @param outputs every source set of the task's own module. For tests that it lends, also those
     *     of the module with the mutants and of each module between the two; then call {@code
     *     lentBy(name, List.of())} on each setup.
     * @param jvmArguments the user's {@code jvmArgs}
     */
    public TestTaskRun(
            DescribedTests task, List<SourceSetOutput> outputs, List<String> jvmArguments) {
        this.task = task;
        addedArguments = jvmArguments;
        libraries = new RunnerLibraries(task);
        patterns = FrameworkSettings.patterns(task.filter());
        try (LoadableFiles files =
                new LoadableFiles(
                        Stream.concat(task.testClassFolders().stream(), task.classPath().stream())
                                .distinct()
                                .toList())) {
            TestScan scan = new TestScan(task, files);
            byJvm = scan.byJvm(new NamePatterns(patterns));
            boolean platform = task.framework() instanceof DescribedTests.Platform;
            forWorkers = new TestPaths(task, libraries.own(), libraries.added(), outputs, files);
            forReference =
                    platform
                            ? forWorkers
                            : new TestPaths(task, task.classPath(), List.of(), outputs, files);
            onLauncher =
                    platform
                            || (task.framework()
                                            .equals(new DescribedTests.JUnit4(List.of(), List.of()))
                                    && scan.vintageRuns(testClasses(), !patterns.isEmpty()));
        }
    }

    /** By binary name, in the order in which they run. */
    public List<String> testClasses() {
        return byJvm.stream().flatMap(List::stream).toList();
    }

    /** None if the task has no test class. */
    public List<TestSetup> setups(Notices notices) {
        if (byJvm.isEmpty()) {
            return List.of();
        }
        libraries
                .tooOld()
                .ifPresent(
                        version ->
                                notices.warn(
                                        "JUnit Platform %s is too old to run tests one by one, so this run uses 1.8.2 in its place. Upgrade it to test with the same version."
                                                .formatted(version)));
        if (task.forkEvery() == 1 && byJvm.size() > 1) {
            return List.of(setup(task.name(), testClasses(), forWorkers, false));
        }
        List<TestSetup> setups = new ArrayList<>();
        for (List<String> classes : byJvm) {
            String name = task.name() + (setups.isEmpty() ? "" : " " + (setups.size() + 1));
            setups.add(setup(name, classes, forWorkers, true));
        }
        return setups;
    }

    /**
     * For the reference mode.
     *
     * @param selects the test classes that the user has not left out
     */
    public List<TestFork> forks(Predicate<String> selects) {
        return byJvm.stream()
                .map(classes -> classes.stream().filter(selects).toList())
                .filter(classes -> !classes.isEmpty())
                .<TestFork>map(
                        classes -> new DirectFork(setup(task.name(), classes, forReference, true)))
                .toList();
    }

    private TestSetup setup(String name, List<String> classes, TestPaths paths, boolean oneJvm) {
        List<String> arguments = arguments(paths);
        String assertions =
                arguments.stream()
                        .filter(each -> each.matches("-(ea|da|(en|dis)ableassertions)"))
                        .reduce("-da", (first, last) -> last);
        return new TestSetup(
                name,
                task.java(),
                arguments,
                paths.classPath(),
                arguments.stream().anyMatch(MODULE_OPTION.asMatchPredicate()),
                task.environment(),
                Map.of(WORKER_NUMBER, TestSetup.FORK_NUMBER),
                task.workingDirectory(),
                assertions.startsWith("-e"),
                paths.roots(),
                classes,
                patterns,
                FrameworkSettings.of(task.framework()),
                "",
                oneJvm,
                new TestSetup.Rules(
                        !onLauncher,
                        task.framework() instanceof DescribedTests.JUnit4,
                        0,
                        0,
                        task.integration()));
    }

    /** Of two that contradict each other, the JVM follows the later. */
    private List<String> arguments(TestPaths paths) {
        List<String> arguments = new ArrayList<>(List.of(DEFAULT_HEAP));
        if (task.enableAssertions()) {
            arguments.add("-ea");
        }
        new TreeMap<>(task.systemProperties())
                .forEach(
                        (name, value) ->
                                arguments.add("-D" + name + (value.isEmpty() ? "" : "=" + value)));
        arguments.removeAll(task.jvmArguments());
        if (task.jvmArguments().stream().anyMatch(argument -> argument.startsWith("-Xmx"))) {
            arguments.remove(DEFAULT_HEAP);
        }
        arguments.addAll(task.jvmArguments());
        arguments.removeIf(
                argument ->
                        TestSetup.isJacocoAgent(argument)
                                || KOVER_AGENT.matcher(argument).matches());
        arguments.addAll(paths.moduleOptions());
        addedArguments.stream()
                .filter(
                        argument ->
                                !(argument.matches("-(javaagent|agentlib|agentpath):.*")
                                        && task.jvmArguments().contains(argument)))
                .forEach(arguments::add);
        return arguments;
    }
}
