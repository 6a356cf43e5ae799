package dev.mutastic.core.engine.reference;

import dev.mutastic.core.project.Rechecks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the tests made of one mutant's class files.
 *
 * @param failures empty if they all passed; more than one only for the kill matrix
 * @param unconfirmed a test whose failure did not repeat
 */
record Judgement(
        List<TestFailure> failures, @Nullable String unconfirmed, int testsRun, long nanos) {

    /**
     * @param leftOut the tests that fail with no mutant in
     */
    static Judgement of(
            Map<Path, byte[]> classFiles, TestRuns runs, Set<String> leftOut, Rechecks rechecks) {
        return new Trials(classFiles, runs, leftOut).judge(rechecks);
    }

    private static final class Trials {
        private final Map<Path, byte[]> classFiles;
        private final TestRuns runs;
        private final Set<String> ignored;
        private final Set<String> without = new HashSet<>();
        private int testsRun;

        Trials(Map<Path, byte[]> classFiles, TestRuns runs, Set<String> leftOut) {
            this.classFiles = classFiles;
            this.runs = runs;
            this.ignored = new HashSet<>(leftOut);
        }

        Judgement judge(Rechecks rechecks) {
            long start = System.nanoTime();
            String unconfirmed = null;
            Optional<TestFailure> failure = run(classFiles);
            while (rechecks.confirmCatches() && threw(failure)) {
                String test = failure.orElseThrow().test();
                failure = run(classFiles);
                if (failure.filter(again -> again.test().equals(test)).isPresent()) {
                    break;
                }
                unconfirmed = unconfirmed == null ? test : unconfirmed;
                ignored.add(test);
            }
            List<TestFailure> failures = new ArrayList<>(failure.stream().toList());
            while (rechecks.killMatrix() && threw(failure)) {
                without.add(failure.orElseThrow().test());
                failure = run(classFiles);
                if (threw(failure) && passesUnmutated(failure.orElseThrow().test())) {
                    failures.add(failure.orElseThrow());
                }
            }
            return new Judgement(failures, unconfirmed, testsRun, System.nanoTime() - start);
        }

        /** A test may only have failed for want of those that were left out. */
        private boolean passesUnmutated(String test) {
            return run(Map.of()).filter(control -> control.test().equals(test)).isEmpty();
        }

        /** A JVM may be killed from outside, so a crash only counts if it comes twice. */
        private Optional<TestFailure> run(Map<Path, byte[]> files) {
            Optional<TestFailure> failure = runOnce(files);
            return failure.filter(first -> first.kind() == TestFailure.Kind.CRASHED).isPresent()
                    ? runOnce(files)
                    : failure;
        }

        private Optional<TestFailure> runOnce(Map<Path, byte[]> files) {
            TestRuns.RunResults ending =
                    runs.untilFailure(files, Set.copyOf(ignored), Set.copyOf(without));
            testsRun += ending.tests().size();
            return ending.failures().stream().findFirst();
        }

        private static boolean threw(Optional<TestFailure> failure) {
            return failure.filter(each -> each.kind() == TestFailure.Kind.THREW).isPresent();
        }
    }
}
