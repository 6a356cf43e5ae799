package dev.mutastic.core.engine.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Limits;
import dev.mutastic.worker.protocol.Result;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HangsTest {
    /** So many steps that only a proof can stop a loop before the clock does. */
    private static final double ONLY_BY_PROOF = 1e6;

    private static final String CODE =
            """
            package shop;
            import java.io.*;
            import java.util.*;
            import java.util.concurrent.*;
            public class Code {
                static final int MANY = 20_000_000;
                static int shared;
                long tally;
                volatile boolean done;
                boolean next() { return ++tally < MANY; }

                public static void spins() { Code c = new Code(); while (!c.done) {} }
                public static void cycles() { for (int i = 0; i != 9; ) { i = (i + 1) % 7; } }
                public static void readsPastTheEnd() throws Exception {
                    Code c = new Code();
                    for (Reader in = new StringReader("abc"); in.read() != 'z'; ) c.tally++;
                }
                public static void countsInVain() { int count = 0; while ("a".indexOf('a') == 0) count++; shared = count; }
                public static void polls()  throws Exception { Code c = new Code(); while (!c.done) Thread.sleep(5); }

                public static void countsInALong() { long n = 0; while (n != (long) MANY << 32) { n += 1L << 32; n ^= 0; } }
                public static void countsForAnOuterLoop() { int n = 0; while (n < MANY) { for (var in = List.of(1, 2).iterator(); in.hasNext(); in.next()) n++; } }
                public static void fillsABuffer() { var text = new StringBuilder(); while (text.length() < 900_000) text.append(' '); }
                public static void countsInADouble() { double n = 0; while (n < MANY) n++; }
                public static void countsInAField() { Code c = new Code(); while (c.next()) {} }
                public static void countsInAStatic() { shared = 0; while (shared < MANY) shared++; }
                public static void countsInTheJdk() { var all = java.util.stream.IntStream.range(0, MANY).iterator(); while (all.hasNext()) all.nextInt(); }
                public static void spinsToADeadline() { long end = System.nanoTime() + 300_000_000; while (System.nanoTime() < end) {} }
                public static void spinsForASleeper() {
                    Code c = new Code();
                    new Thread(() -> { try { Thread.sleep(300); } catch (Exception e) {} c.done = true; }).start();
                    while (!c.done) {}
                }

                public static void awaits() throws Exception { new CountDownLatch(1).await(2500, TimeUnit.MILLISECONDS); }
                public static void pollsAFewTimes() throws Exception { int left = 25; while (left-- > 0) Thread.sleep(100); }
                public static void awaitsForADay() throws Exception { new CountDownLatch(1).await(1, TimeUnit.DAYS); }
                public static void pollsAndCounts() throws Exception { int tries = 0; while (++tries > 0) Thread.sleep(5); }
            }
            """;

    private OneWorker worker;

    @BeforeAll
    void start(@TempDir Path folder) throws IOException, WorkerLost {
        worker = new OneWorker(folder, CODE);
    }

    @AfterAll
    void end() {
        worker.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"spins", "cycles", "readsPastTheEnd", "countsInVain", "polls"})
    void aLoopThatRepeatsItsStateIsStopped(String method) throws WorkerLost {
        assertThat(worker.run(method, limits(10_000), ONLY_BY_PROOF).failures)
                .extracting(failure -> failure.kind)
                .containsExactly(Failure.Kind.OUT_OF_STEPS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "countsInALong",
                "countsForAnOuterLoop",
                "fillsABuffer",
                "countsInADouble",
                "countsInAField",
                "countsInAStatic",
                "countsInTheJdk",
                "spinsToADeadline",
                "spinsForASleeper"
            })
    void aLoopThatGetsSomewhereEnds(String method) throws WorkerLost {
        assertPassed(worker.run(method, limits(60_000), 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"awaits", "pollsAFewTimes"})
    void waitsWithALimitAreNotOnTheClock(String method) throws WorkerLost {
        assertPassed(worker.run(method, limits(1_500), 1));
    }

    @Test
    void aLimitOfADayIsNone() throws WorkerLost {
        assertThat(worker.run("awaitsForADay", limits(60_000), 1).failures)
                .singleElement()
                .matches(
                        failure ->
                                failure.kind == Failure.Kind.OUT_OF_TIME && !failure.waitedTooLong);
    }

    @Test
    void shortWaitsAddUp() throws WorkerLost {
        Limits limits = limits(1_500);
        limits.waitMillis = 0;

        assertThat(worker.run("pollsAndCounts", limits, 1).failures)
                .singleElement()
                .matches(failure -> failure.waitedTooLong);
    }

    private static void assertPassed(Result result) {
        assertThat(result.failures).extracting(failure -> failure.kind).isEmpty();
        assertThat(result.testsRun).isEqualTo(1);
    }

    private static Limits limits(long millis) {
        Limits limits = new Limits();
        limits.turns = 100_000;
        limits.work = 100_000;
        limits.stuckMillis = 300;
        limits.millis = millis;
        limits.waitMillis = 20_000;
        return limits;
    }
}
