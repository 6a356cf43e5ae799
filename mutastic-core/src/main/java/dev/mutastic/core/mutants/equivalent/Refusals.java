package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The ways on which a small check throws, each with what must hold for it. */
final class Refusals {
    private static final int MOST_STEPS = 40;

    record Refusal(String exception, Facts facts) {}

    private final List<Refusal> found = new ArrayList<>();
    private int steps = MOST_STEPS;

    private Refusals() {}

    /** Empty unless all else that the callee does is to return. */
    static List<Refusal> of(
            Invocation caller, CalledMethod callee, Symbol[] operands, PathState state) {
        MethodNode method = callee.method();
        Refusals ways = new Refusals();
        boolean known =
                method.tryCatchBlocks.isEmpty()
                        && !caller.changed().contains(method)
                        && ways.follow(
                                caller.following(callee),
                                method.instructions.getFirst(),
                                PathState.entering(
                                        method, operands, state.facts(), state.memory()));
        return known ? ways.found : List.of();
    }

    private boolean follow(Invocation invocation, AbstractInsnNode from, PathState start) {
        String exception = Checks.thrownFrom(from);
        if (exception != null) {
            found.add(new Refusal(exception, start.facts()));
            return Instructions.real(from).getOpcode() == Opcodes.NEW;
        }
        PathState state = start;
        for (AbstractInsnNode at = Instructions.real(from);
                --steps >= 0;
                at = Instructions.real(at.getNext())) {
            if (at.getOpcode() == Opcodes.RETURN) {
                return true;
            } else if (Branches.isBranch(at)) {
                for (Branches.Way way : Branches.of(at, state)) {
                    if (!follow(
                            invocation,
                            way.target() == null ? at.getNext() : way.target(),
                            way.state())) {
                        return false;
                    }
                }
                return true;
            }
            Evaluation step = Evaluation.of(invocation, at, state);
            if (step.isNoticeable()) {
                return false;
            }
            state = step.after();
        }
        return false;
    }
}
