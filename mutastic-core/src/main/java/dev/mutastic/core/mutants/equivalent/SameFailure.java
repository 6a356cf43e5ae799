package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import dev.mutastic.core.mutants.operator.SourceChange;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Shows that a change only chooses the message: with it, the same input still ends in the same kind
 * of exception, before the code has changed anything.
 */
final class SameFailure {
    private final Site site;
    private final MethodFlow flow;
    private final PathState state;
    private final Invocation invocation;

    private SameFailure(Flows flows, Site site, MethodFlow flow, PathState state) {
        this.site = site;
        this.flow = flow;
        this.state = state;
        this.invocation = Invocation.of(flows, site.owner(), site.method(), Set.of(site.method()));
    }

    /** Tells at a glance whether it is worth trying. */
    static boolean isPossible(Site site, SourceChange edit) {
        if (site.instruction() instanceof JumpInsnNode jump) {
            return (edit instanceof SourceChange.MoveBoundary
                            || edit instanceof SourceChange.Negate
                            || edit instanceof SourceChange.Force)
                    && thrownAfter(jump) != null;
        } else if (site.instruction() instanceof MethodInsnNode call) {
            return edit instanceof SourceChange.RemoveCall
                    && (call.getOpcode() == Opcodes.INVOKESTATIC || isPrivate(site, call))
                    && (Checks.thrownBy(site.owner(), call) != null
                            || Checks.isCheck(site.owner(), call));
        }
        return edit instanceof SourceChange.RemoveThrow
                && Checks.thrownAt(site.instruction()) != null;
    }

    /** The proof in words; null if there is none. The change must be {@link #isPossible}. */
    static @Nullable String proof(Flows flows, Site site, SourceChange edit) {
        MethodFlow flow = flows.of(site.owner(), site.method());
        PathState state = flow == null ? null : flow.before(site.instruction());
        if (flow == null || state == null) {
            return null;
        }
        SameFailure failure = new SameFailure(flows, site, flow, state);
        if (site.instruction() instanceof JumpInsnNode jump) {
            return failure.ofCondition(jump, edit instanceof SourceChange.MoveBoundary);
        } else if (site.instruction() instanceof MethodInsnNode call) {
            String proof =
                    call.getOpcode() == Opcodes.INVOKESTATIC ? failure.ofNullCheck(call) : null;
            proof = proof != null ? proof : failure.ofRepeatedCheck(call);
            return proof != null ? proof : failure.ofAnyCheck(call);
        }
        return failure.ofThrow();
    }

    private @Nullable String ofCondition(JumpInsnNode jump, boolean boundary) {
        int opcode = jump.getOpcode();
        String exception = Objects.requireNonNull(thrownAfter(jump));
        Facts facts =
                boundary
                        ? state.facts()
                                .assume(
                                        Branches.left(opcode, state),
                                        Order.EQUAL,
                                        Branches.right(opcode, state))
                        : state.facts();
        if (facts == null) {
            return null;
        }
        // The way that the mutant takes is not the one that the facts choose, so both are tried.
        PathState after = state.given(facts).dropping(Branches.takesTwo(opcode) ? 2 : 1);
        return FailingWays.allThrow(exception, invocation, jump.label, after)
                        && FailingWays.allThrow(exception, invocation, jump.getNext(), after)
                ? "%s branches throw `%s`, so this only chooses the message"
                        .formatted(boundary ? "on the boundary, both" : "both", name(exception))
                : null;
    }

    private @Nullable String ofThrow() {
        String exception = Objects.requireNonNull(Checks.thrownAt(site.instruction()));
        for (PathState way : waysToThrow()) {
            if (!FailingWays.allThrow(exception, invocation, site.instruction().getNext(), way)) {
                return null;
            }
        }
        return "the code that follows throws `%s` too, so this only words the message"
                .formatted(name(exception));
    }

    /**
     * One for each part of {@code a == null || b == null}, as they have nothing in common. They are
     * from before the exception is made, which forgets what is known of fields.
     */
    private List<PathState> waysToThrow() {
        AbstractInsnNode made = site.operand(0);
        return made != null && flow.blocks.at(made) == flow.blocks.at(site.instruction())
                ? flow.waysTo(made)
                : List.of(state.dropping(1));
    }

    private @Nullable String ofNullCheck(MethodInsnNode call) {
        String exception = Checks.thrownBy(site.owner(), call);
        Symbol[] operands = state.operandsOf(call);
        if (exception == null || operands.length == 0 || operands[0].sort != Sort.REFERENCE) {
            return null;
        }
        Facts present = state.facts().assume(operands[0], Order.UNEQUAL, Symbol.NULL);
        Facts absent = state.facts().assume(operands[0], Order.EQUAL, Symbol.NULL);
        return present != null
                        && absent != null
                        && letsPass(call, state.given(present))
                        && FailingWays.allThrow(
                                exception,
                                invocation,
                                after(call),
                                state.given(absent).dropping(operands.length))
                ? "if %s is null, the code that follows throws `%s` too, so this check only words the message"
                        .formatted(CodeSpelling.operand(site, 0), name(exception))
                : null;
    }

    private @Nullable String ofRepeatedCheck(MethodInsnNode call) {
        Symbol[] operands = state.operandsOf(call);
        return Checks.isCheck(site.owner(), call)
                        && FailingWays.allRepeat(
                                call,
                                operands,
                                invocation,
                                after(call),
                                state.dropping(operands.length))
                ? "the code that follows makes the same check of %s, before it changes anything"
                        .formatted(CodeSpelling.operand(site, 0))
                : null;
    }

    private @Nullable String ofAnyCheck(MethodInsnNode call) {
        CalledMethod callee = CalledMethod.of(site.owner(), call);
        Symbol[] operands = state.operandsOf(call);
        List<Refusals.Refusal> refusals =
                callee == null ? List.of() : Refusals.of(invocation, callee, operands, state);
        for (Refusals.Refusal refusal : refusals) {
            if (!FailingWays.allThrow(
                    refusal.exception(),
                    invocation,
                    after(call),
                    state.given(refusal.facts()).dropping(operands.length))) {
                return null;
            }
        }
        return refusals.isEmpty()
                ? null
                : "for all that `%s` refuses, the code that follows throws `%s` too, so it only words the message"
                        .formatted(call.name, name(refusals.get(0).exception()));
    }

    private static boolean isPrivate(Site site, MethodInsnNode call) {
        CalledMethod callee =
                call.desc.startsWith("()") || call.name.equals("<init>")
                        ? null
                        : CalledMethod.of(site.owner(), call);
        return callee != null && callee.isPrivate();
    }

    /** The first call may initialise the class of the check, so a second is asked too. */
    private boolean letsPass(MethodInsnNode call, PathState given) {
        Evaluation first = Evaluation.of(invocation, call, given);
        CalledMethod callee = CalledMethod.of(invocation.owner(), call);
        if (!first.isNoticeable() || callee == null) {
            return !first.isNoticeable();
        }
        Invocation inside =
                Invocation.of(
                        invocation.flows(),
                        callee.owner(),
                        invocation.method(),
                        invocation.changed());
        return !Evaluation.of(inside, call, given).isNoticeable();
    }

    private static @Nullable String thrownAfter(JumpInsnNode jump) {
        String next = Checks.thrownFrom(jump.getNext());
        return next != null ? next : Checks.thrownFrom(jump.label);
    }

    /** Past the instruction that drops its result. */
    private static AbstractInsnNode after(MethodInsnNode call) {
        return call.desc.endsWith(")V") ? call.getNext() : call.getNext().getNext();
    }

    private static String name(String exception) {
        return exception.substring(
                Math.max(exception.lastIndexOf('/'), exception.lastIndexOf('$')) + 1);
    }
}
