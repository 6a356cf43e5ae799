package dev.mutastic.core.review.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EarlyRunTest {
    private static final List<String> CHOSEN = List.of("a.ATest", "a.BTest", "a.NotRunTest");

    @TempDir static Path folder;
    private static TestSetup setup;
    private final AtomicBoolean wentOn = new AtomicBoolean();
    private final Result result = new Result();

    @BeforeAll
    static void describeTheSuite() throws IOException {
        setup =
                SnippetProject.in(
                                folder,
                                "A",
                                "package shop; class A {}",
                                "package shop; class ATest {}")
                        .setup()
                        .withTestClasses(List.of("a.ATest", "a.BTest", "a.CTest"));
    }

    @Test
    void countsTheChosenClassesThatPassedAndWaits() {
        result.passedIn = List.of("a.ATest", "a.ATest$Inner", "a.BTest", "a.CTest");
        result.skippedIn = List.of("a.ATest", "a.CTest");
        fail("a.BTest#broken");

        try (EarlyRun<String> run = start()) {
            EarlyRun.Passed passed = run.passedAmong(CHOSEN);

            assertThat(passed.classes()).containsExactly("a.ATest");
            assertThat(passed.counts().passedIn).containsExactly("a.ATest", "a.ATest$Inner");
            assertThat(passed.counts().skippedIn).containsExactly("a.ATest");
            assertThat(wentOn).isFalse();
            assertThat(run.finish()).isEqualTo("scores");
        }
    }

    @Test
    void vouchesForNoClassAfterAFailureOutsideThem() {
        result.passedIn = List.of("a.ATest");
        fail("");

        try (EarlyRun<String> run = start()) {
            assertThat(run.passedAmong(CHOSEN).classes()).isEmpty();
        }
    }

    @Test
    void runsNoMutantUnlessAsked() {
        start().close();

        assertThat(wentOn).isFalse();
    }

    @Test
    void vouchesForNoClassIfTheRunNeededNoTest() {
        try (EarlyRun<String> run = new EarlyRun<>(witness -> "cached")) {
            assertThat(run.passedAmong(CHOSEN).classes()).isEmpty();
            assertThat(run.finish()).isEqualTo("cached");
        }
    }

    private void fail(String test) {
        Failure failure = new Failure();
        failure.test = test;
        result.failures.add(failure);
    }

    private EarlyRun<String> start() {
        return new EarlyRun<>(
                witness -> {
                    witness.saw(setup, result);
                    wentOn.set(true);
                    return "scores";
                });
    }
}
