package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Matches a run of instructions, one test for each. */
final class Sequence {
    /** A test of one instruction. */
    interface Step extends Predicate<AbstractInsnNode> {}

    static final Step SWITCH = Instructions::isSwitch;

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
        return from(Instructions.step(instruction, -position));
    }

    /** Every run in the method. */
    List<List<AbstractInsnNode>> in(MethodNode method) {
        List<List<AbstractInsnNode>> runs = new ArrayList<>();
        for (AbstractInsnNode at : method.instructions) {
            if (steps.get(0).test(at)) {
                runs.add(from(at));
            }
        }
        runs.removeIf(List::isEmpty);
        return runs;
    }

    /** The run that has the instruction at any position; empty if there is none. */
    List<AbstractInsnNode> containing(AbstractInsnNode instruction) {
        List<AbstractInsnNode> run = List.of();
        for (int position = 0; position < steps.size() && run.isEmpty(); position++) {
            run = around(instruction, position);
        }
        return run;
    }

    static Step make(String type) {
        return at -> at.getOpcode() == Opcodes.NEW && ((TypeInsnNode) at).desc.equals(type);
    }

    /** Everything up to and with the first that passes the test; empty if none does. */
    static List<AbstractInsnNode> through(AbstractInsnNode first, Step last) {
        List<AbstractInsnNode> run = new ArrayList<>();
        for (AbstractInsnNode at = first; at != null; at = at.getNext()) {
            run.add(at);
            if (last.test(at)) {
                return run;
            }
        }
        return List.of();
    }

    /** Whether the load is of one of the compiler's own variables. */
    static boolean isUnnamed(Site site, AbstractInsnNode load) {
        return Locals.name(site.method(), slot(load), load) == null;
    }
}
