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
     * Empty if no trace is evidence. The first test that shows a gap decides, so that a look at
     * more tests gives the same answer.
     *
     * @param mutant one that coverage could not clear of computing something else
     * @param traces of its tests, those to name first at the front
     * @param tests how many tests it may compute something else in; not all may have a trace
     */
    public Optional<Why> of(Mutant mutant, Mutation mutation, List<Trace> traces, int tests) {
        List<Trace> evidence = traces.stream().filter(Trace::isEvidence).toList();
        Optional<Why> gap =
                first(
                        evidence,
                        trace ->
                                gaps.in(trace).stream()
                                        .min(
                                                Comparator.comparing(
                                                        why ->
                                                                Objects.requireNonNull(
                                                                        why.cause()))));
        if (gap.isPresent() || evidence.isEmpty()) {
            return gap;
        }
        // Unlike a gap, these speak of all the tests.
        Why why =
                first(evidence, Gaps::unreadField)
                        .or(
                                () ->
                                        LikelyCause.onlyStores(mutant)
                                                ? first(evidence, gaps::lostWrite)
                                                : Optional.empty())
                        .or(() -> first(evidence, trace -> Gaps.lostResult(mutant.site(), trace)))
                        .orElseGet(() -> withoutEffect(mutant, mutation, evidence));
        return Optional.of(
                evidence.size() >= tests
                        ? why
                        : why.only(
                                Why.Basis.SAMPLED,
                                "(Only %s of its %s tests %s compared.)"
                                        .formatted(
                                                evidence.size(),
                                                tests,
                                                evidence.size() == 1 ? "was" : "were")));
    }

    /** Whether the test could have noticed the mutant with one more assertion. */
    public boolean showsGap(Trace trace) {
        return !gaps.in(trace).isEmpty();
    }

    /** The why once a new test is proved to catch the mutant, which is then not equivalent. */
    public static Why withTest(Why why) {
        return why.cause() == Cause.WELL_TESTED
                ? why.withFix(
                        "A new input: the suggested test has one on which the change matters.")
                : why;
    }

    /**
     * The why once one more assertion is proved to catch it, which outweighs any other evidence.
     */
    public static Why withAssertion(Why why, String call, String fix) {
        return why.isShown()
                        && why.cause() != Cause.WELL_TESTED
                        && why.cause() != Cause.NEVER_DIFFERED
                ? why.withFix(fix)
                : new Why(
                        Cause.EXECUTED_BUT_UNOBSERVED,
                        "The mutant changes `" + call + "` in a test, and no assertion notices.",
                        fix,
                        why.oracle());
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
                        hint,
                        why.basis(),
                        why.gap())
                : why.withOracle(hint);
    }

    private static Optional<Why> first(List<Trace> traces, Function<Trace, Optional<Why>> gap) {
        return traces.stream().flatMap(trace -> gap.apply(trace).stream()).findFirst();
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
                            Phrases.test(affected.get(0))
                                    + " runs the change, but asserts nothing.",
                            "Assert the outcome of this code, with an input for which the change matters.")
                    .withGap(affected.get(0).test());
        }
        return new Why(
                Cause.WELL_TESTED, whereItDies(mutant, affected.get(0)), mayBeEquivalent(tool));
    }

    static String mayBeEquivalent(BuildTool tool) {
        return tool.say(
                "It may be equivalent. Look for an input on which it matters; if there is none, propose to ignore it ({IGNORE} with mutastic.propose).");
    }

    /**
     * Once the paths have parted, only the mutated method's own result is sure to be comparable.
     */
    private static String whereItDies(Mutant mutant, Trace trace) {
        TraceChange value = trace.firstValue();
        boolean sure =
                value != null
                        && value.today() != null
                        && value.withMutant() != null
                        && !value.today().equals(value.withMutant())
                        && (trace.firstBranch() == null
                                || (value.kind() == TestTrace.Kind.RETURN
                                        && Gaps.isIn(mutant.site(), value.place())));
        String first =
                value != null && sure
                        ? Phrases.of(value)
                        : trace.firstBranch() != null
                                ? "The code takes another path"
                                : "The code does something else";
        return "%s in %s, but all that the test could check stays the same."
                .formatted(first, Phrases.test(trace));
    }

    /** A trace leaves out local values, so one that is the same does not clear these. */
    static boolean differsWhenRun(Mutant mutant) {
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
}
