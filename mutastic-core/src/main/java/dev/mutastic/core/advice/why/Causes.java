package dev.mutastic.core.advice.why;

import dev.mutastic.core.advice.oracle.Oracles;
import dev.mutastic.core.advice.oracle.Strictness;
import dev.mutastic.core.advice.trace.Trace;
import dev.mutastic.core.advice.trace.TraceChange;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.Mutation;
import dev.mutastic.events.Why;
import dev.mutastic.events.Why.Cause;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.worker.protocol.TestTrace;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives a miss the first cause that its tests' traces show. */
public final class Causes {
    private final Gaps gaps;
    private final BuildTool tool;

    public Causes(ModuleLayout layout, List<CompiledClass> classes, BuildTool tool) {
        this.tool = tool;
        this.gaps = new Gaps(new FieldReaders(classes), new TestCode(layout));
    }

    /**
     * @param mutant one that coverage could not clear of computing something else
     * @param traces of its tests, those to name first at the front
     * @param tests how many tests it may compute something else in; not all may have a trace
     */
    public Why of(Mutant mutant, Mutation mutation, List<Trace> traces, int tests) {
        if (mutant.operator().equals("collection/remove-wrapper")) {
            // The view differs from its collection only for a caller that tries to change it.
            return new Why(
                    Cause.NEVER_DIFFERED,
                    "No test checks that the collection refuses a change.",
                    "A new input: add a test that tries to change it, and expects an `UnsupportedOperationException`.");
        }
        List<Trace> evidence = traces.stream().filter(Trace::isEvidence).toList();
        if (evidence.isEmpty()) {
            return unknown(traces);
        }
        Optional<Why> gap =
                evidence.stream()
                        .flatMap(trace -> gaps.in(trace).stream())
                        .min(Comparator.comparing(why -> Objects.requireNonNull(why.cause())))
                        .or(
                                () ->
                                        onlyStores(mutant)
                                                ? first(evidence, gaps::lostWrite)
                                                : Optional.empty())
                        .or(() -> first(evidence, trace -> Gaps.lostResult(mutant.site(), trace)));
        if (gap.isPresent()) {
            return gap.get();
        }
        // Unlike a gap, these speak of all the tests.
        Why why = withoutEffect(mutant, mutation, evidence);
        return evidence.size() == tests
                ? why
                : new Why(
                        why.cause(),
                        "%s (%s of %s tests were compared.)"
                                .formatted(why.explanation(), evidence.size(), tests),
                        why.fix(),
                        null);
    }

    /** A trace cannot tell that an assertion is dead, but the hint from reading the tests can. */
    public static Why withHint(Why why, @Nullable String hint) {
        return why.cause() == Cause.NOT_ASSERTED_VALUE
                        && hint != null
                        && hint.startsWith(Oracles.UNWATCHED)
                ? new Why(
                        Cause.EXECUTED_BUT_UNOBSERVED,
                        why.explanation() + " That cannot fail the test.",
                        "Assert the exact outcome, and let a failure reach the test: do not catch it, and end soft assertions with `assertAll()`.",
                        hint)
                : why.withOracle(hint);
    }

    private static Optional<Why> first(List<Trace> traces, Function<Trace, Optional<Why>> gap) {
        return traces.stream().flatMap(trace -> gap.apply(trace).stream()).findFirst();
    }

    /** Whether it takes away a statement that is there for its side effect. */
    private static boolean onlyStores(Mutant mutant) {
        SourceChange change = mutant.wording().change();
        return change instanceof SourceChange.RemoveCall
                || change instanceof SourceChange.RemoveWrite;
    }

    private Why withoutEffect(Mutant mutant, Mutation mutation, List<Trace> traces) {
        List<Trace> changed =
                traces.stream().filter(trace -> trace.outcome() == Trace.Outcome.CHANGED).toList();
        if (changed.isEmpty() ? !differsWhenRun(mutant) : onlyLeavesOutChecks(mutant, changed)) {
            return NewInput.of(mutant, mutation);
        }
        List<Trace> affected = changed.isEmpty() ? traces : changed;
        if (affected.stream().allMatch(trace -> trace.assertions() == Strictness.NONE)) {
            return new Why(
                    Cause.EXECUTED_BUT_UNOBSERVED,
                    Phrases.test(affected.get(0)) + " runs the change, but asserts nothing.",
                    "Assert the outcome of this code, with an input for which the change matters.");
        }
        return new Why(
                Cause.WELL_TESTED,
                "The tests run the change, but all that they could check stays the same.",
                tool.say(
                        "It may be equivalent. Look for an input on which it matters; if there is none, propose to ignore it ({IGNORE} with mutastic.propose)."));
    }

    /** A trace leaves out local values, so one that is the same does not clear these. */
    private static boolean differsWhenRun(Mutant mutant) {
        SourceChange change = mutant.wording().change();
        return !(mutant.copies().get(0).infection() instanceof Infection.Always)
                || change instanceof SourceChange.ReplaceConstant
                || change instanceof SourceChange.Negate
                || change instanceof SourceChange.ReverseStep
                || change instanceof SourceChange.DropOperand;
    }

    /** Code that is removed leaves a shorter trace, even if it found nothing to do. */
    private static boolean onlyLeavesOutChecks(Mutant mutant, List<Trace> changed) {
        SourceChange change = mutant.wording().change();
        boolean removes =
                change instanceof SourceChange.RemoveCall
                        || (change instanceof SourceChange.EmptyMethod empty
                                && empty.value().isEmpty());
        return removes
                && changed.stream()
                        .allMatch(
                                trace -> trace.fields().isEmpty() && !isWrite(trace.firstValue()));
    }

    private static boolean isWrite(@Nullable TraceChange change) {
        return change != null
                && (change.kind() == TestTrace.Kind.WRITE
                        || change.kind() == TestTrace.Kind.UPDATE);
    }

    private static Why unknown(List<Trace> traces) {
        boolean unsteady =
                traces.stream().anyMatch(trace -> trace.outcome() == Trace.Outcome.UNSTEADY);
        return new Why(
                null,
                unsteady
                        ? "The cause is not known: its tests do something else each time, even with no mutant in."
                        : "The cause is not known: its tests could not be observed.",
                unsteady
                        ? "Add a test with a fixed clock, seed and order, and assert what this line computes."
                        : "Add a test that asserts what this line computes.",
                null);
    }
}
