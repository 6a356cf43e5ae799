package dev.mutastic.core.advice.why;

import dev.mutastic.core.advice.oracle.Oracles;
import dev.mutastic.core.advice.trace.Trace;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.Why;
import dev.mutastic.events.model.BuildTool;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The cause of a miss whose tests were not traced, from the kind of its change and where its value
 * goes. The explanation keeps to what is known, and says what is not.
 */
public final class LikelyCause {
    private static final String NOT_TRACED = "No test was traced, so";
    private static final String UNSTEADY =
            "Its tests do something else each time, even with no mutant in, so";

    private LikelyCause() {}

    static Why of(Mutant mutant, Verdict verdict, @Nullable String hint, BuildTool tool) {
        List<String> tests =
                TestNames.ownFirst(
                        mutant.site().owner().name(),
                        verdict.differedIn().isEmpty()
                                ? verdict.coveredBy()
                                : verdict.differedIn());
        boolean unwatched = hint != null && hint.startsWith(Oracles.UNWATCHED);
        Why why = likeliest(mutant, TestNames.inBrief(tests, 1), unwatched, tool);
        boolean looksAway =
                why.cause() != Why.Cause.NEVER_DIFFERED && why.cause() != Why.Cause.WELL_TESTED;
        return why.only(
                Why.Basis.INFERRED,
                NOT_TRACED
                        + (looksAway
                                ? " there may be nothing to assert with these inputs."
                                : " an assertion may be missing instead."));
    }

    /** The known why, after traces of which none is evidence. */
    public static Why afterFailed(List<Trace> traces, Why known) {
        if (traces.stream().noneMatch(trace -> trace.outcome() == Trace.Outcome.UNSTEADY)) {
            return known;
        }
        return new Why(
                known.cause(),
                known.explanation().replace(NOT_TRACED, UNSTEADY),
                known.fix(),
                known.oracle(),
                known.basis(),
                known.gap());
    }

    /** Whether it takes away a statement that is there for its side effect. */
    static boolean onlyStores(Mutant mutant) {
        SourceChange change = mutant.wording().change();
        return change instanceof SourceChange.RemoveCall
                || change instanceof SourceChange.RemoveWrite;
    }

    private static Why likeliest(Mutant mutant, String tests, boolean unwatched, BuildTool tool) {
        SourceChange change = mutant.wording().change();
        if (mutant.annotation() != null) {
            return new Why(
                    Why.Cause.EXECUTED_BUT_UNOBSERVED,
                    "No test fails without the annotation.",
                    "Add a test that depends on what the annotation does.");
        } else if (change instanceof SourceChange.MoveBoundary && !unwatched) {
            return new Why(
                    Why.Cause.WELL_TESTED,
                    "No assertion fails, though the boundary is met in %s.".formatted(tests),
                    Causes.mayBeEquivalent(tool));
        } else if (change instanceof SourceChange.RemoveCall && callsACheck(mutant.site())) {
            return new Why(
                    Why.Cause.NEVER_DIFFERED,
                    "The call is there to throw, and no assertion misses it in %s."
                            .formatted(tests),
                    "A new input: add a test in which the call throws.");
        } else if (onlyStores(mutant)
                || (change instanceof SourceChange.EmptyMethod empty && empty.value().isEmpty())) {
            return new Why(
                    Why.Cause.UNOBSERVED_SIDE_EFFECT,
                    "No assertion fails without this code in %s.".formatted(tests),
                    "Assert what it stores or sends.");
        } else if (change instanceof SourceChange.ReplaceReturned
                || change instanceof SourceChange.EmptyMethod) {
            return new Why(
                    Why.Cause.EXECUTED_BUT_UNOBSERVED,
                    "No assertion fails on the mutant's result in %s.".formatted(tests),
                    "Assert the exact result of this method, or what its caller makes of it.");
        } else if (Instructions.isConditionalJump(mutant.site().opcode())
                || Instructions.isSwitch(mutant.site().instruction())
                || change instanceof SourceChange.RemoveThrow) {
            return new Why(
                    Why.Cause.EXECUTED_BUT_UNOBSERVED,
                    "No assertion fails when the code takes the other path in %s.".formatted(tests),
                    "Assert an outcome in which the two paths differ.");
        } else if (!Causes.differsWhenRun(mutant)) {
            return unseen(tests, unwatched);
        }
        return keeperOf(mutant.site())
                .map(
                        keeper ->
                                new Why(
                                        Why.Cause.UNOBSERVED_SIDE_EFFECT,
                                        "The value goes to `%s`, and no assertion fails on the change in %s."
                                                .formatted(keeper, tests),
                                        "Assert what `%s` gets.".formatted(keeper)))
                .orElseGet(
                        () ->
                                new Why(
                                        Why.Cause.EXECUTED_BUT_UNOBSERVED,
                                        "No assertion fails on the change in %s.".formatted(tests),
                                        "Assert the exact value that this line computes."));
    }

    /**
     * For a change of which coverage only knows that it ran, such as one to a call on a string.
     * Where traces could tell, most of these had given the same result either way.
     */
    private static Why unseen(String tests, boolean unwatched) {
        return unwatched
                ? new Why(
                        Why.Cause.EXECUTED_BUT_UNOBSERVED,
                        "No assertion depends on this line in %s.".formatted(tests),
                        "Assert the exact value that this line computes, with an input for which the change matters.")
                : new Why(
                        Why.Cause.NEVER_DIFFERED,
                        "Most likely, the change gives the same result for the inputs of %s."
                                .formatted(tests),
                        "A new input: add a test in which the change makes a difference on this line.");
    }

    /** Whether it calls a method of the module that may throw, and plainly does nothing else. */
    private static boolean callsACheck(Site site) {
        if (!(site.instruction() instanceof MethodInsnNode call)) {
            return false;
        }
        CompiledClass owner = site.owner().neighbour(call.owner);
        MethodNode callee = owner == null ? null : Methods.find(owner.node(), call.name, call.desc);
        return callee != null
                && Instructions.in(callee).anyMatch(at -> at.getOpcode() == Opcodes.ATHROW)
                && Instructions.in(callee)
                        .noneMatch(
                                at ->
                                        Instructions.writesElement(at.getOpcode())
                                                || nameIfKept(at).isPresent()
                                                || (at.getOpcode() == Opcodes.POP
                                                        && Instructions.previous(at)
                                                                instanceof MethodInsnNode));
    }

    /** The first field or void method that gets the value, or something computed from it. */
    private static Optional<String> keeperOf(Site site) {
        Set<AbstractInsnNode> seen = new HashSet<>();
        Deque<AbstractInsnNode> open = new ArrayDeque<>(site.flow().users(site.instruction()));
        while (!open.isEmpty()) {
            AbstractInsnNode at = open.pop();
            if (nameIfKept(at).isPresent()) {
                return nameIfKept(at);
            } else if (seen.add(at)) {
                open.addAll(site.flow().users(at));
            }
        }
        return Optional.empty();
    }

    private static Optional<String> nameIfKept(AbstractInsnNode at) {
        if (at instanceof FieldInsnNode field
                && (at.getOpcode() == Opcodes.PUTFIELD || at.getOpcode() == Opcodes.PUTSTATIC)) {
            return Optional.of(field.name);
        }
        // Kotlin checks its values for null with void calls of its own.
        return at instanceof MethodInsnNode call
                        && call.desc.endsWith(")V")
                        && !call.name.equals("<init>")
                        && !call.owner.startsWith("kotlin/jvm/internal/")
                ? Optional.of(call.name + "()")
                : Optional.empty();
    }
}
