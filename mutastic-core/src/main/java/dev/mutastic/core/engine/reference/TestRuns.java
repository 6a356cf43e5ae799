package dev.mutastic.core.engine.reference;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Runs the project's tests with some class files in place, from the same files each time. */
interface TestRuns {

    /**
     * Stops at the first failure that counts.
     *
     * @param classFiles the new contents, by the path of the original; none for a control
     * @param ignored tests whose failures do not count
     * @param without tests that are not to run, and do not count if they do
     */
    RunResults untilFailure(Map<Path, byte[]> classFiles, Set<String> ignored, Set<String> without);

    /** Runs every test, whichever fail, on class files that hold no mutant. */
    RunResults all(Map<Path, byte[]> classFiles, Consumer<String> afterTest);

    /** For files that the tests may change at will. */
    Path ownFolder();

    /**
     * @param tests the name of each test that ran, once for each time
     * @param errors the end of the standard error of a JVM that did not run all of its tests
     */
    record RunResults(List<String> tests, List<TestFailure> failures, String errors) {
        RunResults(List<String> tests, List<TestFailure> failures) {
            this(tests, failures, "");
        }
    }
}
