package dev.mutastic.core.skip;

import dev.mutastic.core.bytecode.Instructions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Matches a run of instructions, one test for each. */
final class Sequence {
    /** A test of one instruction. */
    interface Step extends Predicate<AbstractInsnNode> {}

    private final List<Step> steps;

    Sequence(Step... steps) {
        this.steps = List.of(steps);
    }

    static Step op(int opcode) {
        return instruction -> instruction.getOpcode() == opcode;
    }

    static Step call(String name) {
        return instruction -> instruction instanceof MethodInsnNode call && call.name.equals(name);
    }

    static int slot(AbstractInsnNode loadOrStore) {
        return ((VarInsnNode) loadOrStore).var;
    }

    /** The run that starts with the instruction; empty if it does not match. */
    List<AbstractInsnNode> from(@Nullable AbstractInsnNode first) {
        List<AbstractInsnNode> run = new ArrayList<>();
        AbstractInsnNode at = first;
        for (Step step : steps) {
            if (at == null || !step.test(at)) {
                return List.of();
            }
            run.add(at);
            at = Instructions.next(at);
        }
        return run;
    }

    /** The run that has the instruction at this position; empty if it does not match. */
    List<AbstractInsnNode> around(@Nullable AbstractInsnNode instruction, int position) {
        if (instruction == null || !steps.get(position).test(instruction)) {
            return List.of();
        }
        AbstractInsnNode first = instruction;
        for (int i = 0; i < position && first != null; i++) {
            first = Instructions.previous(first);
        }
        return from(first);
    }
}
