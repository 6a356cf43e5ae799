package dev.mutastic.core.engine.instrument;

import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.BitSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Counts each call of a method and each turn of a loop. */
final class StepCounters {
    private StepCounters() {}

    /**
     * @param open whether no fixed count bounds it
     * @param bare whether it calls, makes and locks nothing; {@link Math} counts as arithmetic
     * @param tallies a bit for each local that only counts its turns, and so cannot end it
     */
    record Loop(boolean open, boolean bare, int tallies) {
        String counter() {
            if (open) {
                return bare ? "bareTurn" : "turn";
            }
            return bare ? "bareWork" : "work";
        }
    }

    /** By their jumps back. */
    static Map<AbstractInsnNode, Loop> loops(MethodNode method) {
        Map<AbstractInsnNode, Loop> loops = new IdentityHashMap<>();
        Set<LabelNode> passed = new HashSet<>();
        Set<LabelNode> passedSinceCall = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LabelNode label) {
                passed.add(label);
                passedSinceCall.add(label);
            } else if (callsMakesOrLocks(instruction)) {
                passedSinceCall.clear();
            } else if (instruction.getOpcode() != Opcodes.JSR) {
                List<LabelNode> heads =
                        Instructions.targets(instruction).stream()
                                .filter(passed::contains)
                                .toList();
                if (!heads.isEmpty()) {
                    boolean bare = passedSinceCall.containsAll(heads);
                    boolean open = !isCounted(instruction);
                    loops.put(
                            instruction, new Loop(open, bare, open && !bare ? tallies(method) : 0));
                }
            }
        }
        return loops;
    }

    static void addTurns(MethodNode method, Map<AbstractInsnNode, Loop> loops) {
        loops.forEach(
                (jump, loop) ->
                        method.instructions.insertBefore(
                                jump,
                                loop.tallies() == 0
                                        ? Calls.code(Calls.call(Calls.STEPS, loop.counter(), "()V"))
                                        : Calls.code(
                                                Calls.push(loop.tallies()),
                                                Calls.call(Calls.STEPS, loop.counter(), "(I)V"))));
    }

    /** Has the method say when it depends on more than a repeating state would show. */
    static void addInputs(MethodNode method, List<AbstractInsnNode> original) {
        for (AbstractInsnNode instruction : original) {
            input(instruction)
                    .ifPresent(
                            name ->
                                    method.instructions.insertBefore(
                                            instruction, Calls.call(Calls.STEPS, name, "()V")));
        }
    }

    private static Optional<String> input(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        boolean usesLong =
                opcode == Opcodes.LCMP
                        || opcode == Opcodes.LDIV
                        || opcode == Opcodes.LREM
                        || (opcode >= Opcodes.L2I && opcode <= Opcodes.L2D);
        if (instruction instanceof MethodInsnNode call) {
            if (VaryingCalls.describe(call).isPresent()) {
                return Optional.of(VaryingCalls.timesSomething(call) ? "readClock" : "draw");
            }
            usesLong = List.of(Type.getArgumentTypes(call.desc)).contains(Type.LONG_TYPE);
        } else if (instruction instanceof InvokeDynamicInsnNode call) {
            usesLong = List.of(Type.getArgumentTypes(call.desc)).contains(Type.LONG_TYPE);
        }
        return usesLong ? Optional.of("useLong") : Optional.empty();
    }

    static void addEntry(MethodNode method) {
        method.instructions.insert(Calls.call(Calls.STEPS, "work", "()V"));
    }

    /** The locals that the method increments, and reads only after its last loop. */
    private static int tallies(MethodNode method) {
        Set<LabelNode> passed = new HashSet<>();
        BitSet incremented = new BitSet();
        BitSet read = new BitSet();
        BitSet readInLoops = new BitSet();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LabelNode label) {
                passed.add(label);
            } else if (instruction instanceof IincInsnNode step && step.var < Integer.SIZE) {
                incremented.set(step.var);
            } else if (instruction instanceof VarInsnNode use && use.getOpcode() < Opcodes.ISTORE) {
                read.set(
                        use.var,
                        use.var
                                + (use.getOpcode() == Opcodes.LLOAD
                                                || use.getOpcode() == Opcodes.DLOAD
                                        ? 2
                                        : 1));
            } else if (Instructions.targets(instruction).stream().anyMatch(passed::contains)) {
                readInLoops.or(read);
            }
        }
        incremented.andNot(readInLoops);
        return incremented.stream().map(local -> 1 << local).sum();
    }

    private static boolean callsMakesOrLocks(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return !call.owner.equals("java/lang/Math");
        }
        int opcode = instruction.getOpcode();
        return (opcode >= Opcodes.INVOKEDYNAMIC && opcode <= Opcodes.ANEWARRAY)
                || opcode == Opcodes.MULTIANEWARRAY
                || opcode == Opcodes.MONITORENTER;
    }

    /** {@code for (...; i < n; i++)}, where n is a constant, a local or an array's length. */
    private static boolean isCounted(AbstractInsnNode back) {
        if (back.getOpcode() != Opcodes.GOTO
                || !(back.getPrevious() instanceof IincInsnNode step)) {
            return false;
        }
        Set<Integer> control = new HashSet<>();
        AbstractInsnNode at = ((JumpInsnNode) back).label;
        for (; !(at instanceof JumpInsnNode); at = at.getNext()) {
            int opcode = at.getOpcode();
            if (opcode == Opcodes.ILOAD || opcode == Opcodes.ALOAD) {
                control.add(((VarInsnNode) at).var);
            } else if (opcode > Opcodes.LDC && opcode != Opcodes.ARRAYLENGTH) {
                return false;
            }
        }
        if (!control.contains(step.var) || at == back) {
            return false;
        }
        for (; at != step; at = at.getNext()) {
            boolean stores =
                    at instanceof VarInsnNode variable
                            && at.getOpcode() >= Opcodes.ISTORE
                            && control.contains(variable.var);
            if (stores || (at instanceof IincInsnNode other && control.contains(other.var))) {
                return false;
            }
        }
        return true;
    }
}
