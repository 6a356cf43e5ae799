package dev.mutastic.session.stored;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.session.project.BuildInputs;
import dev.mutastic.session.project.CompiledModule;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The answers of a front end that works out a {@link CompiledModule} itself. A session that reads
 * them runs the same tests as that front end, and shares its cache.
 *
 * @param suites the tests for its mutants, also those of other modules
 * @param listedFolders the suites hold only while these have class files of the same names
 * @param needsTool why only the build tool can compile an edit; null if javac may do
 */
public record ReadyModule(
        ModuleLayout layout,
        List<Suite> suites,
        List<Path> listedFolders,
        boolean ignoresFailures,
        List<String> integrationTestClasses,
        List<Path> testLibraries,
        List<String> mainJavac,
        List<String> testJavac,
        BuildInputs inputs,
        @Nullable String needsTool) {

    /**
     * @param setup its environment has only the variables that the build sets
     * @param unsetVariables those that the build keeps from the tests
     * @param patterns null if only the build tool can tell its classes
     */
    public record Suite(
            TestSetup setup, List<String> unsetVariables, @Nullable ClassPatterns patterns) {

        /** With this process's environment, and the classes that there are now. */
        TestSetup now() {
            TestSetup here =
                    setup.withEnvironment(environment(setup.environment(), unsetVariables));
            return patterns == null ? here : here.withTestClasses(patterns.classes());
        }
    }

    /** This process's environment, as a build changes it for its tests. */
    static Map<String, String> environment(Map<String, String> set, List<String> unset) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        unset.forEach(environment::remove);
        environment.putAll(set);
        return environment;
    }
}
