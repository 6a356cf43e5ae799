package dev.mutastic.core.advice.diagnosis;

import dev.mutastic.core.advice.oracle.Assertions;
import dev.mutastic.core.advice.trace.QuickTests;
import dev.mutastic.core.advice.trace.Trace;
import dev.mutastic.core.advice.trace.Tracer;
import dev.mutastic.core.advice.why.Causes;
import dev.mutastic.core.engine.SpareJvms;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.verdict.EarlierVerdicts;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.model.Notices;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;

/**
 * Traces the tests of misses on a JVM that the run has warmed, for as long as that costs little.
 * Every miss gets one test before any gets a second. Those with the fewest tests left go first, as
 * a cause that speaks of all of a miss's tests is shown only once all are traced.
 */
public final class WarmTracings {
    private static final Comparator<Open> NEXT =
            Comparator.comparing((Open miss) -> !miss.traces().isEmpty())
                    .thenComparing(miss -> miss.decision().verdict().cached())
                    .thenComparingInt(Open::testsLeft)
                    .thenComparingInt(miss -> miss.decision().number());

    private record Open(
            EarlierVerdicts.Decision decision, Iterator<String> tests, List<Trace> traces) {
        Mutant mutant() {
            return decision.mutant();
        }

        int testsLeft() {
            return decision.verdict().differedIn().size() - traces.size();
        }
    }

    private final RunRequest request;
    private final Notices notices;
    private final Assertions assertions;
    private final List<CompiledClass> classes;
    private final Map<String, List<Trace>> found = new HashMap<>();

    public WarmTracings(
            RunRequest request,
            Notices notices,
            Assertions assertions,
            List<CompiledClass> classes) {
        this.request = request;
        this.notices = notices;
        this.assertions = assertions;
        this.classes = classes;
    }

    /**
     * @param nanos no trace starts after this time, but for the first {@code least}
     */
    public void trace(
            SpareJvms spare, List<EarlierVerdicts.Decision> misses, long nanos, int least) {
        long end = System.nanoTime() + nanos;
        Causes causes = new Causes(request.layout(), classes, request.commands().tool());
        int made = 0;
        try (Tracer tracer = new Tracer(spare, request.testSetups(), assertions, classes, misses)) {
            Queue<Open> queue = open(misses, new QuickTests(spare.suites()));
            while (!queue.isEmpty() && (made < least || end - System.nanoTime() > 0)) {
                Open miss = queue.remove();
                String test = miss.tests().next();
                // A new JVM takes as long again to load and warm what a test needs.
                if (tracer.isUpFor(test) || end - System.nanoTime() > 2 * Tuning.NEW_JVM_NANOS) {
                    miss.traces().add(tracer.trace(miss.mutant(), test));
                    found.put(miss.mutant().fingerprint(), miss.traces());
                    made++;
                }
                if (miss.tests().hasNext() && !Tracings.isEnough(miss.traces(), causes)) {
                    queue.add(miss);
                }
            }
        } catch (CancellationException stopped) {
            notices.debug("The run was stopped while it traced its misses.");
        } catch (RuntimeException e) {
            Tracings.warnOf(e, notices);
        }
        notices.debug(
                "traced %s of %s misses in passing, in %s tests, %s a warm JVM"
                        .formatted(
                                found.size(),
                                misses.size(),
                                made,
                                spare.warm().isPresent() ? "with" : "without"));
    }

    /** The miss with the traces that were made of it. */
    public Diagnosis.Miss addTo(Diagnosis.Miss miss) {
        return miss.with(found.getOrDefault(miss.mutant().fingerprint(), List.of()));
    }

    private static Queue<Open> open(List<EarlierVerdicts.Decision> misses, QuickTests quick) {
        return misses.stream()
                .map(
                        miss ->
                                new Open(
                                        miss,
                                        Tracings.inOrder(miss.mutant(), miss.verdict().differedIn())
                                                .filter(quick)
                                                .iterator(),
                                        new ArrayList<>()))
                .filter(miss -> miss.tests().hasNext())
                .collect(Collectors.toCollection(() -> new PriorityQueue<>(NEXT)));
    }
}
