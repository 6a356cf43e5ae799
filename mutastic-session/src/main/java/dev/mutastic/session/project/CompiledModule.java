package dev.mutastic.session.project;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.core.project.TestFork;
import dev.mutastic.core.project.TestSetup;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What is known of a module once it is compiled. */
public interface CompiledModule {
    ModuleLayout layout();

    /** How the build runs the module's own tests, with {@code jvmArgs} added. */
    List<TestSetup> ownTests();

    /**
     * Those of the modules in {@code testsFrom}, and then its own. Empty if the build turns its
     * tests off.
     */
    Optional<List<TestSetup>> testsForMutants();

    /**
     * For the reference mode: the JVMs in which the build tool itself runs the module's tests, and
     * then those of the modules in {@code testsFrom}.
     *
     * @param selects the test classes that the user has not left out
     */
    List<TestFork> testForks(Predicate<String> selects);

    /** Whether the build goes on when a test fails. */
    boolean ignoresFailures();

    /** Those that the build would run after the unit tests. */
    List<String> integrationTestClasses();

    /** What its tests are compiled against, without its own classes. */
    List<Path> testLibraries();

    /** The options that its main code is compiled with, without any path of classes. */
    List<String> mainJavacOptions();

    /** How its tests are compiled. */
    SuggestSettings testCompilers(Duration suggestBudget);

    BuildInputs inputs();
}
