package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.equivalent.Branches.Way;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Follows a call of any size for as long as the facts leave it one way, on which it does nothing:
 * {@code pad(out, n)}, say, whose loop makes no turn when {@code n} is 0.
 */
final class IdleCallee {
    private static final int MOST_STEPS = 60;

    private IdleCallee() {}

    /** Null unless the call is sure to do no more than give this. */
    static @Nullable Symbol result(
            Evaluation caller, CalledMethod callee, MethodInsnNode call, Symbol[] operands) {
        if (!mayFollow(caller.invocation, callee, call, operands)) {
            return null;
        }
        Invocation invocation = caller.invocation.following(callee);
        PathState state =
                PathState.entering(callee.method(), operands, caller.facts, caller.memory);
        AbstractInsnNode at = callee.start().instruction();
        // Tests mock and verify methods that never do anything, but not through `super`.
        boolean idle = callee.isPrivate() || call.getOpcode() == Opcodes.INVOKESPECIAL;
        for (int steps = 0; steps < MOST_STEPS && at.getOpcode() != Opcodes.JSR; steps++) {
            int opcode = at.getOpcode();
            AbstractInsnNode next = at.getNext();
            if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                return !idle
                        ? null
                        : TextCalls.noting(
                                caller,
                                "`" + call.name + "` has nothing to do",
                                opcode == Opcodes.RETURN ? Symbol.UNSET : state.peek(0));
            } else if (Branches.isBranch(at)) {
                List<Way> ways = Branches.of(at, state);
                if (ways.size() != 1) {
                    return null;
                }
                idle |= opcode != Opcodes.GOTO;
                state = ways.get(0).state();
                next = Objects.requireNonNullElse(ways.get(0).target(), next);
            } else {
                Evaluation step = Evaluation.of(invocation, at, state);
                if (step.isNoticeable()) {
                    return null;
                }
                state = step.after();
            }
            at = Instructions.real(next);
        }
        return null;
    }

    /** Any other object than {@code this} may well be a mock. */
    private static boolean mayFollow(
            Invocation caller, CalledMethod callee, MethodInsnNode call, Symbol[] operands) {
        MethodNode method = callee.method();
        if (method.name.startsWith("<")
                || method.visibleAnnotations != null
                || (method.access & Opcodes.ACC_SYNCHRONIZED) != 0) {
            return false;
        } else if (callee.isPrivate() && callee.owner() == caller.owner()) {
            return true;
        }
        return caller.trusts(Trust.CUSTOM)
                && (Methods.isStatic(method)
                        || (operands[0].isThis() && caller.flows().runs(callee, call)));
    }
}
