package dev.mutastic.core.advice.diagnosis;

import dev.mutastic.core.advice.diagnosis.Diagnosis.Miss;
import dev.mutastic.core.advice.trace.Trace;
import dev.mutastic.core.advice.trace.TraceChange;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.events.Differential;
import dev.mutastic.events.FirstDifference;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.Status;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names the tests that passed though a mutant changed their trace, and keeps the totals. */
public final class Differentials implements Diagnosis {
    private Differential totals = Differential.NONE;

    @Override
    public List<Miss> of(List<CompiledClass> classes, List<Miss> misses) {
        return misses.stream()
                .map(miss -> miss.result().status() == Status.SURVIVED ? compared(miss) : miss)
                .toList();
    }

    public Differential totals() {
        return totals;
    }

    private Miss compared(Miss miss) {
        List<Trace> traces = miss.traces();
        List<String> changed = tests(traces, Trace.Outcome.CHANGED);
        totals =
                totals.plus(
                        new Differential(
                                traces.stream().anyMatch(Trace::isEvidence) ? 1 : 0,
                                changed.isEmpty() ? 0 : 1,
                                changed,
                                tests(traces, Trace.Outcome.UNSTEADY)));
        FirstDifference first =
                first(traces, Differentials::value)
                        .or(() -> first(traces, Trace::firstBranch))
                        .orElse(null);
        return miss.with(
                miss.result()
                        .with(MutantResult.DIFFERENTIAL, changed)
                        .with(MutantResult.FIRST_DIFFERENCE, first));
    }

    private static List<String> tests(List<Trace> traces, Trace.Outcome outcome) {
        return traces.stream()
                .filter(trace -> trace.outcome() == outcome)
                .map(Trace::test)
                .sorted()
                .toList();
    }

    /** Past a full buffer, only the results and the final values are known. */
    private static @Nullable TraceChange value(Trace trace) {
        return Stream.of(
                        Stream.ofNullable(trace.firstValue()),
                        trace.received().stream().map(Trace.Received::change),
                        trace.fields().stream().map(Trace.Field::change),
                        trace.callsOut().stream())
                .flatMap(changes -> changes)
                .findFirst()
                .orElse(null);
    }

    private static Optional<FirstDifference> first(
            List<Trace> traces, Function<Trace, @Nullable TraceChange> part) {
        return traces.stream()
                .flatMap(
                        trace ->
                                Stream.ofNullable(part.apply(trace))
                                        .map(change -> inWords(trace, change)))
                .findFirst();
    }

    private static FirstDifference inWords(Trace trace, TraceChange change) {
        String role =
                switch (change.kind()) {
                    case WRITE, READ, BRANCH -> "";
                    case RETURN -> "the result of ";
                    case THROW -> "the exception from ";
                    case UPDATE, CALL_OUT, ASSERTION ->
                            change.subject().endsWith("()") ? "the call to " : "";
                };
        return new FirstDifference(
                trace.test(),
                change.place().inWords(),
                role + change.subject(),
                change.today(),
                change.withMutant());
    }
}
