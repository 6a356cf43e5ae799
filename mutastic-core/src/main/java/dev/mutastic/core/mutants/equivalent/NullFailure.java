package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.equivalent.Branches.Way;
import dev.mutastic.core.mutants.equivalent.Symbol.Op;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Shows that a null check only chooses the message: without it, the null still ends in a {@code
 * NullPointerException}, before the code has changed anything.
 */
final class NullFailure {
    private static final String EXCEPTION = "java/lang/NullPointerException";
    private static final int MOST_STEPS = 150;
    private static final int DEEPEST = 3;

    private final Flows flows;
    private int steps = MOST_STEPS;

    private NullFailure(Flows flows) {
        this.flows = flows;
    }

    /** For the removal of the site's call or throw. */
    static boolean followsWithout(Flows flows, Site site, PathState state) {
        Invocation invocation =
                Invocation.of(flows, site.owner(), site.method(), Set.of(site.method()));
        AbstractInsnNode next = site.instruction().getNext();
        if (!(site.instruction() instanceof MethodInsnNode call)) {
            return isForNull(state.peek(0))
                    && new NullFailure(flows).fails(invocation, next, state.dropping(1), false);
        } else if (call.getOpcode() != Opcodes.INVOKESTATIC || !throwsForNull(site.owner(), call)) {
            return false;
        }
        Symbol[] operands = state.operandsOf(call);
        Symbol checked = operands.length == 0 ? Symbol.ZERO : operands[0];
        if (checked.sort != Sort.REFERENCE) {
            return false;
        }
        Facts present = state.facts().assume(checked, Order.UNEQUAL, Symbol.NULL);
        Facts absent = state.facts().assume(checked, Order.EQUAL, Symbol.NULL);
        if (present == null
                || absent == null
                || !letsPass(invocation, call, state.given(present))) {
            return false;
        }
        PathState after = state.given(absent).dropping(operands.length);
        AbstractInsnNode from = call.desc.endsWith(")V") ? next : next.getNext();
        return new NullFailure(flows).fails(invocation, from, after, false);
    }

    /** The first call may initialise the class of the check, so a second is asked too. */
    private static boolean letsPass(Invocation invocation, MethodInsnNode call, PathState state) {
        Evaluation first = Evaluation.of(invocation, call, state);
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
        return !Evaluation.of(inside, call, state).isNoticeable();
    }

    private static boolean throwsForNull(CompiledClass from, MethodInsnNode call) {
        CalledMethod callee = CalledMethod.of(from, call);
        if (callee == null) {
            return JdkCalls.checksForNull(call);
        }
        for (AbstractInsnNode at : callee.method().instructions) {
            if (at.getOpcode() == Opcodes.NEW) {
                return ((TypeInsnNode) at).desc.equals(EXCEPTION);
            } else if (at instanceof MethodInsnNode inner && JdkCalls.checksForNull(inner)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isForNull(Symbol thrown) {
        return thrown.op == Op.NEW && thrown.name.equals(EXCEPTION);
    }

    /**
     * @param forked whether some other value chose this way, and so may be what it refuses
     */
    private boolean fails(
            Invocation invocation, AbstractInsnNode from, PathState start, boolean forked) {
        Blocks blocks = flows.blocksOf(invocation.method());
        PathState state = start;
        for (AbstractInsnNode at = Instructions.real(from);
                blocks != null && --steps >= 0 && blocks.at(at).handlers.isEmpty();
                at = Instructions.real(at.getNext())) {
            if (at.getOpcode() == Opcodes.ATHROW) {
                return forked || isForNull(state.peek(0));
            } else if (Branches.isBranch(at)) {
                List<Way> ways = Branches.of(at, state);
                for (Way way : ways) {
                    AbstractInsnNode target = way.target() == null ? at.getNext() : way.target();
                    if (!fails(invocation, target, way.state(), forked || ways.size() > 1)) {
                        return false;
                    }
                }
                return true;
            } else if (!Instructions.fallsThrough(at.getOpcode())) {
                return false;
            }
            CalledMethod callee =
                    at instanceof MethodInsnNode call ? givenNull(invocation, call, state) : null;
            if (callee != null && failsInside(invocation, callee, (MethodInsnNode) at, state)) {
                return true;
            }
            Evaluation step = Evaluation.of(invocation, at, state);
            if (!step.completes()) {
                return callee == null;
            } else if (step.memory != state.memory() && isForItsEffect(invocation, at)) {
                return false;
            }
            state = step.after();
        }
        return false;
    }

    /** The module's method, if the call passes it a null. */
    private @Nullable CalledMethod givenNull(
            Invocation invocation, MethodInsnNode call, PathState state) {
        Symbol[] operands = state.operandsOf(call);
        for (int i = 0; i < operands.length; i++) {
            if (operands[i].sort == Sort.REFERENCE && state.facts().range(operands[i]).is(0)) {
                boolean isReceiver = i == 0 && call.getOpcode() != Opcodes.INVOKESTATIC;
                CalledMethod callee = isReceiver ? null : CalledMethod.of(invocation.owner(), call);
                return callee != null && flows.runs(callee, call) ? callee : null;
            }
        }
        return null;
    }

    private boolean failsInside(
            Invocation caller, CalledMethod callee, MethodInsnNode call, PathState state) {
        MethodNode method = callee.method();
        PathState entry =
                PathState.entering(method, state.operandsOf(call), state.facts(), state.memory());
        return caller.depth() < DEEPEST
                && !caller.changed().contains(method)
                && fails(caller.following(callee), method.instructions.getFirst(), entry, false);
    }

    /** What a constructor stores is lost with the object. */
    private static boolean isForItsEffect(Invocation invocation, AbstractInsnNode at) {
        if (at instanceof MethodInsnNode call) {
            int next = at.getNext().getOpcode();
            return !call.name.equals("<init>")
                    && (call.desc.endsWith(")V") || next == Opcodes.POP || next == Opcodes.POP2);
        }
        return at.getOpcode() == Opcodes.PUTSTATIC
                || Instructions.writesElement(at.getOpcode())
                || (at.getOpcode() == Opcodes.PUTFIELD
                        && !invocation.method().name.equals("<init>"));
    }
}
