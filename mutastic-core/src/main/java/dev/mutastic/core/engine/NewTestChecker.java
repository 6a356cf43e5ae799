package dev.mutastic.core.engine;

import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.trial.Lane;
import dev.mutastic.core.engine.trial.WorkerJvms;
import dev.mutastic.core.engine.workers.ProjectClasses;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.Workers;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.TestNames;
import dev.mutastic.worker.protocol.Launch;
import dev.mutastic.worker.protocol.Limits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/**
 * Checks that new tests pass, and catch the mutants that they were written for, with the engine's
 * own coverage pass and trials. It is used once, and its caller holds a slot for it.
 */
public final class NewTestChecker implements AutoCloseable {
    /**
     * That a test catches a mutant.
     *
     * @param test {@code com.example.PricingTest#method}
     */
    public record Claim(Mutant mutant, String test) {}

    /** The fault of a test that does not end, and so keeps those after it from running. */
    public static final String STUCK = "did not end";

    public static final String NOT_RUN =
            "did not catch: it did not run, or did not reach the mutant";

    private final EngineSettings settings;
    private final ModuleLayout layout;
    private final TestSetup setup;
    private final Workers workers;
    private final Worker booting;

    /** Starts a JVM, which loads no test before {@link #check}. */
    public NewTestChecker(EngineSettings settings, ModuleLayout layout, TestSetup setup) {
        this.settings = settings;
        this.layout = layout;
        this.setup = setup;
        this.workers = new Workers(layout, List.of(setup)).endOn(settings.cancellation());
        try {
            this.booting = workers.start(setup, 1);
        } catch (RuntimeException e) {
            workers.close();
            throw e;
        }
    }

    /**
     * Runs the claims' classes whole, then each claim by itself.
     *
     * @param leftOut the tests of those classes that need not run, as {@code Class#method}
     * @param checked is told of each claim, with what is wrong with it if anything is
     * @return what the tests that failed with no mutant in said
     */
    public List<String> check(
            List<CompiledClass> main,
            List<Claim> claims,
            List<String> leftOut,
            BiConsumer<Claim, Optional<String>> checked) {
        Map<String, Mutant> distinct = new LinkedHashMap<>();
        claims.forEach(claim -> distinct.putIfAbsent(claim.mutant().fingerprint(), claim.mutant()));
        List<Mutant> mutants = List.copyOf(distinct.values());
        List<String> fingerprints = List.copyOf(distinct.keySet());
        List<String> classes = claims.stream().map(NewTestChecker::classOf).distinct().toList();
        TestSetup narrowed = setup.withTestClasses(classes);
        Instrumenter instrumenter =
                new Instrumenter(
                        main, mutants, ProjectClasses.of(List.of(setup), layout.classes()));
        workers.classes().use(instrumenter);
        EngineSettings lenient =
                new EngineSettings(
                        1,
                        settings.isolation(),
                        settings.timeoutFactor(),
                        true,
                        settings.rechecks());
        List<TestSetup> parts = Suites.split(List.of(narrowed));
        List<String> failures = new ArrayList<>();
        for (TestSetup part : parts) {
            Worker worker = part == parts.get(0) ? booting : workers.start(part, 1);
            Launch chosen = new Launch();
            chosen.testClasses = part.testClasses();
            chosen.methodPatterns = leftOut.stream().map(this::excluding).toList();
            worker.tell(chosen);
            Suites.Recorded recorded =
                    Suites.record(
                            part,
                            worker,
                            workers,
                            instrumenter,
                            lenient,
                            layout.baseDirectory(),
                            claims.stream()
                                    .map(Claim::test)
                                    .distinct()
                                    .collect(Collectors.toMap(test -> test, test -> limits())));
            recorded.suite().baseline().failing().forEach(failure -> failures.add(failure.detail));
            recorded.suite().baseline().flaky().forEach(failure -> failures.add(failure.detail));
            WorkerJvms jvms = new WorkerJvms(recorded.suite(), workers, settings.timeoutFactor());
            try (Lane lane = new Lane(recorded.suite().state(), jvms, 1)) {
                recorded.worker()
                        .map(jvms::adopt)
                        .ifPresent(jvm -> lane.adopt(jvm, recorded.suite().tests().all()));
                NewTestChecks checks =
                        new NewTestChecks(
                                recorded.suite(), lane, claims, settings.skipFailingTests());
                for (Claim claim : claims) {
                    int number = fingerprints.indexOf(claim.mutant().fingerprint());
                    if (part.testClasses().contains(classOf(claim))) {
                        checked.accept(claim, checks.faultOf(claim, number));
                    }
                }
            }
        }
        return failures;
    }

    @Override
    public void close() {
        workers.close();
    }

    /** A new test may wait for what never comes, or ask for it for ever. */
    private Limits limits() {
        Limits limits = new Limits();
        limits.millis = (long) (Tuning.NEW_TEST_MILLIS * settings.timeoutFactor());
        limits.stuckMillis = limits.millis / 4;
        return limits;
    }

    private String excluding(String test) {
        return "!" + (setup.isDirect() ? test.replace('#', '.') : test.replace('.', '/'));
    }

    private static String classOf(Claim claim) {
        return TestNames.classOf(claim.test());
    }
}
