package dev.mutastic.core.engine.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.engine.workers.Slots;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.FlakyEvidence;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reference mode's decisions, on real class files and tests that run in this JVM. */
class ReferenceRunTest {

    private static final Snippet LIMIT =
            Snippet.compile(
                    """
                    public class Limit implements java.util.function.IntPredicate {
                        public boolean test(int n) { return n >= 10; }
                    }
                    """);

    private final Map<String, Predicate<IntPredicate>> tests = new LinkedHashMap<>();
    private final HeardVerdicts heard = new HeardVerdicts();
    @TempDir private Path folder;

    @Test
    void aMissNamesJustTheTestsThatReachIt() throws IOException {
        tests.put("T#first", limit -> limit.test(11));
        tests.put("T#elsewhere", limit -> true);
        tests.put("T#last", limit -> !limit.test(9));

        decide(Rechecks.NONE);

        assertThat(only().status()).isEqualTo(Status.SURVIVED);
        assertThat(only().coveredBy()).containsExactly("T#first", "T#last");
    }

    @Test
    void aMutantThatNoTestReachesIsUncovered() throws IOException {
        tests.put("T#elsewhere", limit -> true);

        decide(Rechecks.NONE);

        assertThat(only().status()).isEqualTo(Status.NO_COVERAGE);
    }

    @Test
    void aCatchIsWithdrawnIfItsTestThenFailsWithNoMutantIn() throws IOException {
        AtomicInteger runs = new AtomicInteger();
        tests.put("T#shaky", limit -> runs.incrementAndGet() == 1);
        tests.put("T#steady", limit -> limit.test(11));

        UnmutatedTests unmutated = decide(Rechecks.NONE);

        assertThat(only().status()).isEqualTo(Status.KILLED);
        assertThat(heard.revised)
                .singleElement()
                .satisfies(
                        verdict -> {
                            assertThat(verdict.status()).isEqualTo(Status.SURVIVED);
                            assertThat(verdict.rechecked().falseCatchBy()).isEqualTo("T#shaky");
                        });
        assertThat(unmutated.flaky()).extracting(FlakyEvidence::test).containsExactly("T#shaky");
    }

    @Test
    void aTestThatFailsOnlyTheFirstTimeCatchesNothing() throws IOException {
        AtomicInteger runs = new AtomicInteger();
        tests.put("T#early", limit -> limit.test(10) && runs.incrementAndGet() > 1);

        decide(Rechecks.NONE);

        assertThat(only().status()).isEqualTo(Status.NO_COVERAGE);
        assertThat(only().rechecked().leftOutTests()).containsExactly("T#early");
    }

    @Test
    void aTestThatAlwaysFailsStopsTheRun() {
        tests.put("T#red", limit -> false);

        assertThatThrownBy(() -> decide(Rechecks.NONE))
                .isInstanceOf(SetupException.class)
                .hasMessageContainingAll("T#red", "skipFailingTests");
    }

    @Test
    void aCatchThatDoesNotRepeatGivesWayToOneThatDoes() throws IOException {
        AtomicInteger failures = new AtomicInteger();
        tests.put("T#fluke", limit -> limit.test(10) || failures.incrementAndGet() > 1);
        tests.put("T#solid", limit -> limit.test(10));

        decide(new Rechecks(false, true, false, 0));

        assertThat(only().coveredBy()).containsExactly("T#solid");
        assertThat(only().rechecked().unconfirmedCatchBy()).isEqualTo("T#fluke");
    }

    @Test
    void theKillMatrixHasNoTestThatOnlyNeedsAnotherOne() throws IOException {
        AtomicBoolean prepared = new AtomicBoolean();
        tests.put("T#prepares", limit -> limit.test(10) && !prepared.getAndSet(true));
        tests.put("T#needsIt", limit -> prepared.getAndSet(false));
        tests.put("T#catches", limit -> limit.test(10));

        decide(new Rechecks(true, false, false, 0));

        assertThat(only().rechecked().caughtByAll()).containsExactly("T#prepares", "T#catches");
    }

    @Test
    void theTailRevisesAMiss() throws IOException {
        AtomicInteger failures = new AtomicInteger();
        tests.put("T#late", limit -> limit.test(10) || failures.incrementAndGet() == 1);

        decide(new Rechecks(false, false, true, 0));

        assertThat(only().status()).isEqualTo(Status.SURVIVED);
        assertThat(heard.revised)
                .singleElement()
                .matches(verdict -> verdict.status() == Status.KILLED)
                .matches(verdict -> verdict.rechecked().caughtInTail());
    }

    private Verdict only() {
        assertThat(heard.decided).hasSize(1);
        return heard.decided.values().iterator().next();
    }

    private UnmutatedTests decide(Rechecks rechecks) throws IOException {
        TestRuns runs = new RunsInThisJvm();
        UnmutatedTests unmutated =
                new UnmutatedTests(
                        runs.all(Map.of(), test -> {}),
                        () -> runs.all(Map.of(), test -> {}),
                        false);
        try (Slots slots = new Slots(new Semaphore(1))) {
            new ReferenceRun(
                            List.of(runs),
                            slots,
                            unmutated,
                            rechecks,
                            heard,
                            mutant -> Optional.empty())
                    .decide(LIMIT.mutants("mutastic/boundary"), LIMIT.folder());
        }
        return unmutated;
    }

    private final class RunsInThisJvm implements TestRuns {
        @Override
        public RunResults untilFailure(
                Map<Path, byte[]> classFiles, Set<String> ignored, Set<String> without) {
            List<TestFailure> failures =
                    run(classFiles, without, test -> {}).failures().stream()
                            .filter(failure -> !ignored.contains(failure.test()))
                            .limit(1)
                            .toList();
            return new RunResults(List.of(), failures);
        }

        @Override
        public RunResults all(Map<Path, byte[]> classFiles, Consumer<String> afterTest) {
            return run(classFiles, Set.of(), afterTest);
        }

        @Override
        public Path ownFolder() {
            return folder;
        }

        private RunResults run(
                Map<Path, byte[]> files, Set<String> without, Consumer<String> then) {
            IntPredicate limit = load(files);
            List<String> names = tests.keySet().stream().filter(n -> !without.contains(n)).toList();
            List<TestFailure> failures = new ArrayList<>();
            for (String name : names) {
                if (!tests.get(name).test(limit)) {
                    failures.add(TestFailure.of(TestFailure.Kind.THREW, name, "AssertionError"));
                }
                then.accept(name);
            }
            return new RunResults(names, failures);
        }

        private IntPredicate load(Map<Path, byte[]> files) {
            ClassLoader loader =
                    new ClassLoader(null) {
                        @Override
                        protected Class<?> findClass(String name) throws ClassNotFoundException {
                            Path file = LIMIT.folder().resolve(name.replace('.', '/') + ".class");
                            try {
                                byte[] bytes =
                                        files.containsKey(file)
                                                ? files.get(file)
                                                : Files.readAllBytes(file);
                                return defineClass(name, bytes, 0, bytes.length);
                            } catch (IOException e) {
                                throw new ClassNotFoundException(name, e);
                            }
                        }
                    };
            try {
                return (IntPredicate) loader.loadClass("Limit").getConstructor().newInstance();
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    }
}
