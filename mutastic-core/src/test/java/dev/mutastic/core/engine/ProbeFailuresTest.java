package dev.mutastic.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.core.testing.KeptNotices;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.events.MutantResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In place of a clock, these tests look at the worker's own count of steps. */
class ProbeFailuresTest {
    private static final String MAIN =
            """
            package shop;
            public class Sums {
                static boolean big(int n) { return n >= 10; }
                static boolean huge(int n) { return n >= 100; }
                static boolean unused(int n) { return n >= 1000; }
                static int rounds(int n) {
                    int sum = 0;
                    for (int round = 0; round < n; round++) for (int i = 0; i != 2_000_000; i++) sum |= 1;
                    return sum;
                }
            }
            """;
    private static final String TESTS =
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import org.junit.jupiter.api.*;
            class SumsTest {
                static long steps() throws Exception {
                    return (Long) Class.forName("dev.mutastic.worker.agent.Steps").getMethod("workDone").invoke(null);
                }
                static void within(long limit, Runnable work) throws Exception {
                    long before = steps();
                    work.run();
                    if (steps() - before > limit) throw new java.util.concurrent.TimeoutException();
                }
                %s
            }
            """;

    @TempDir private Path folder;

    @Test
    void aTestThatOnlyTheProbesFailJudgesAllThatItReaches() throws IOException {
        assertThat(
                        verdicts(
                                "@Test void quick() throws Exception { within(0, () -> Sums.huge(5)); assertTrue(Sums.big(10)); }"))
                .containsExactly(
                        "big KILLED", "huge SURVIVED", "rounds NO_COVERAGE", "unused NO_COVERAGE");
    }

    @Test
    void soDoTheTestsOfASetUpThatTheyFail() throws IOException {
        assertThat(
                        verdicts(
                                """
                                @BeforeAll static void quick() throws Exception { within(0, () -> Sums.huge(5)); }
                                @Test void big() { assertTrue(Sums.big(10)); }
                                """))
                .containsExactly(
                        "big KILLED", "huge SURVIVED", "rounds NO_COVERAGE", "unused NO_COVERAGE");
    }

    @Test
    void aLimitThatOnlyTheSwitchedClassMissesIsNoCatch() throws IOException {
        assertThat(
                        verdicts(
                                "@Test void quick() throws Exception { within(3_000_000, () -> Sums.rounds(1)); }"))
                .contains("rounds SURVIVED");
    }

    @Test
    void aTestThatFailsWithoutThemTooIsRefused() {
        assertThatThrownBy(() -> verdicts("@Test void wrong() { assertTrue(Sums.big(9)); }"))
                .hasMessageContaining("A test fails with no mutant in");
    }

    private List<String> verdicts(String tests) throws IOException {
        SnippetProject project = SnippetProject.in(folder, "Sums", MAIN, TESTS.formatted(tests));
        List<String> verdicts = new ArrayList<>();
        new MutationRun(project.boundaryRun(Rechecks.NONE), new KeptNotices())
                .run(
                        event -> {
                            if (event instanceof MutantResult result) {
                                String method = result.location().method().split("\\(", 2)[0];
                                verdicts.add(method + " " + result.status());
                            }
                        });
        return verdicts.stream().sorted().toList();
    }
}
