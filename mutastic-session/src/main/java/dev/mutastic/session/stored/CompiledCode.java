package dev.mutastic.session.stored;

import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.session.described.DescribedTests;
import dev.mutastic.session.described.SourceSetOutput;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a module once the build has compiled it.
 *
 * @param tests its unit tests, and then their fixtures and any other suites that count
 * @param outputs of every source set, also those that are neither {@code main} nor in {@code tests}
 * @param testTasks those that count and are turned on, the unit tests first
 * @param testsOff whether the build turns its unit tests off
 * @param notices what the user should know of how its tests are run
 * @param ready stands in for {@code testTasks}, if the front end has worked the tests out itself
 */
public record CompiledCode(
        Compilation main,
        List<Compilation> tests,
        List<SourceSetOutput> outputs,
        List<TestTask> testTasks,
        boolean testsOff,
        SuggestSettings.Kotlin kotlin,
        List<String> notices,
        @Nullable ReadyModule ready) {

    /** For a front end that leaves it to the session to work out how the tests run. */
    public CompiledCode(
            Compilation main,
            List<Compilation> tests,
            List<SourceSetOutput> outputs,
            List<TestTask> testTasks,
            boolean testsOff,
            SuggestSettings.Kotlin kotlin,
            List<String> notices) {
        this(main, tests, outputs, testTasks, testsOff, kotlin, notices, null);
    }

    /** The description holds only while these have class files of the same names. */
    public List<Path> listedFolders() {
        return ready != null
                ? ready.listedFolders()
                : testTasks.stream()
                        .flatMap(task -> task.declared().testClassFolders().stream())
                        .toList();
    }

    /**
     * One set of sources, with what it takes to compile them again.
     *
     * @param classes where each language's compiler writes, Java's first
     * @param resourceOutput where {@code resources} are copied to
     * @param generatedSources where annotation processors write
     * @param javacOptions without any path of classes
     */
    public record Compilation(
            List<Path> sources,
            List<Path> resources,
            List<Path> classes,
            Path resourceOutput,
            Path generatedSources,
            List<Path> classPath,
            List<Path> processorPath,
            List<String> javacOptions) {

        List<String> javac() {
            List<String> options = new ArrayList<>(javacOptions);
            options.addAll(
                    processorPath.isEmpty()
                            ? List.of("-proc:none")
                            : List.of(
                                    "-processorpath",
                                    processorPath.stream()
                                            .map(Path::toString)
                                            .collect(Collectors.joining(File.pathSeparator))));
            return options;
        }

        Stream<Path> sourceRoots() {
            return Stream.concat(sources.stream(), Stream.of(generatedSources));
        }

        Stream<Path> folders() {
            return Stream.concat(classes.stream(), Stream.of(resourceOutput));
        }
    }

    /**
     * @param declared its {@code environment} has only the variables that the build sets, so that a
     *     stored description holds no others
     * @param unsetVariables those that the build keeps from the tests
     */
    public record TestTask(DescribedTests declared, List<String> unsetVariables) {
        DescribedTests inThisEnvironment() {
            return new DescribedTests(
                    declared.name(),
                    declared.java(),
                    declared.jvmArguments(),
                    declared.classPath(),
                    declared.inferModulePath(),
                    declared.runnerLibraries(),
                    ReadyModule.environment(declared.environment(), unsetVariables),
                    declared.systemProperties(),
                    declared.workingDirectory(),
                    declared.enableAssertions(),
                    declared.testClassFolders(),
                    declared.candidateClassFiles(),
                    declared.scanForTestClasses(),
                    declared.framework(),
                    declared.filter(),
                    declared.forkEvery(),
                    declared.ignoreFailures(),
                    declared.integration());
        }
    }
}
