package dev.mutastic.core.advice.diagnosis;

import dev.mutastic.core.advice.diagnosis.Diagnosis.Miss;
import dev.mutastic.core.advice.oracle.Assertions;
import dev.mutastic.core.advice.trace.Trace;
import dev.mutastic.core.advice.trace.Tracer;
import dev.mutastic.core.advice.why.Causes;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.workers.Slots;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Gives each missed mutant the traces of its tests, for the diagnoses that come after it. */
public final class Tracings implements Diagnosis {

    private final RunRequest request;
    private final Notices notices;
    private final Assertions assertions;
    private final boolean everyTest;

    /** Unless {@code everyTest} is set, a mutant's tests are sampled. */
    public Tracings(RunRequest request, Notices notices, Assertions assertions, boolean everyTest) {
        this.request = request;
        this.notices = notices;
        this.assertions = assertions;
        this.everyTest = everyTest;
    }

    @Override
    public List<Miss> of(List<CompiledClass> classes, List<Miss> misses) {
        List<Miss> wanted = misses.stream().filter(miss -> !miss.differedIn().isEmpty()).toList();
        if (wanted.isEmpty()) {
            return misses;
        }
        Map<String, Miss> traced = new HashMap<>();
        long start = System.nanoTime();
        Slots slots = new Slots(request.engine().slots());
        try (slots;
                Tracer tracer =
                        new Tracer(
                                request.layout(),
                                request.testSetups(),
                                request.engine(),
                                assertions,
                                classes,
                                wanted.stream().map(Miss::mutant).toList())) {
            Causes causes = new Causes(request.layout(), classes, request.commands().tool());
            wanted.forEach(
                    miss -> traced.put(miss.mutant().fingerprint(), trace(tracer, causes, miss)));
        } catch (RuntimeException e) {
            warnOf(e, notices);
        }
        notices.debug(
                "traced "
                        + traced.size()
                        + " mutants in "
                        + (System.nanoTime() - start) / 1_000_000
                        + " ms");
        return misses.stream()
                .map(miss -> traced.getOrDefault(miss.mutant().fingerprint(), miss))
                .toList();
    }

    private Miss trace(Tracer tracer, Causes causes, Miss miss) {
        List<Trace> traces = new ArrayList<>();
        List<String> heavy = new ArrayList<>();
        for (String test : inOrder(miss.mutant(), miss.differedIn()).toList()) {
            if (!everyTest && isEnough(traces, causes)) {
                break;
            } else if (!everyTest && tracer.isHeavy(test)) {
                heavy.add(test);
            } else {
                traces.add(tracer.trace(miss.mutant(), test));
            }
        }
        if (!heavy.isEmpty() && traces.stream().noneMatch(Trace::isEvidence)) {
            traces.add(tracer.trace(miss.mutant(), heavy.get(0)));
        }
        if (traces.stream().noneMatch(Trace::isEvidence)) {
            // A test that builds on others can pass only with its whole class.
            traces.stream()
                    .map(Trace::test)
                    .filter(tracer::failsAlone)
                    .map(test -> test.split("#", 2)[0])
                    .findFirst()
                    .filter(type -> everyTest || !tracer.isHeavy(type))
                    .ifPresent(type -> traces.add(tracer.trace(miss.mutant(), type)));
        }
        notices.debug(
                miss.mutant().id() + " traced: " + traces.stream().map(Trace::outcome).toList());
        return miss.with(traces);
    }

    static boolean isEnough(List<Trace> traces, Causes causes) {
        return traces.size() == Tuning.MOST_TRACED_TESTS
                || traces.stream().anyMatch(causes::showsGap)
                || (traces.size() >= Tuning.FAILED_TRACES
                        && traces.stream().noneMatch(Trace::isEvidence));
    }

    /** A brief look and a thorough one take the tests in one order, and so find the same gap. */
    static Stream<String> inOrder(Mutant mutant, List<String> differedIn) {
        return differedIn.stream().sorted(TestNames.ownFirst(mutant.site().owner().name()));
    }

    static void warnOf(RuntimeException failure, Notices notices) {
        notices.warn(
                "No more tests are traced, and every verdict stands. The cause: "
                        + (failure instanceof SetupException ? failure.getMessage() : failure));
    }
}
