package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Which instructions of a method can run, once the branches on constants are settled. */
final class Paths {
    private final ProjectMethod code;
    private final boolean assertionsEnabled;
    private final Set<AbstractInsnNode> reached = new HashSet<>();

    Paths(ProjectMethod code, boolean assertionsEnabled) {
        this.code = code;
        this.assertionsEnabled = assertionsEnabled;
        // A store that comes into reach may unsettle a branch that was settled before.
        int before;
        do {
            before = reached.size();
            Set<AbstractInsnNode> seen = new HashSet<>();
            walk(code.method().instructions.getFirst(), seen);
            for (TryCatchBlockNode block : code.method().tryCatchBlocks) {
                if (reached.contains(block.start)) {
                    walk(block.handler, seen);
                }
            }
        } while (reached.size() > before);
    }

    boolean reaches(AbstractInsnNode instruction) {
        return reached.contains(instruction);
    }

    private void walk(AbstractInsnNode start, Set<AbstractInsnNode> seen) {
        Deque<AbstractInsnNode> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            AbstractInsnNode at = open.pop();
            if (seen.add(at)) {
                reached.add(at);
                List<AbstractInsnNode> next = Instructions.successors(at);
                Boolean jumps = Instructions.isConditionalJump(at.getOpcode()) ? jumps(at) : null;
                open.addAll(jumps == null ? next : List.of(next.get(jumps ? 1 : 0)));
            }
        }
    }

    private @Nullable Boolean jumps(AbstractInsnNode branch) {
        int opcode = branch.getOpcode();
        if (opcode > Opcodes.IF_ICMPLE) {
            return null;
        }
        Integer left = valueOf(branch, 0, 0);
        Integer right = opcode < Opcodes.IF_ICMPEQ ? Integer.valueOf(0) : valueOf(branch, 1, 0);
        if (left == null || right == null) {
            return null;
        }
        return Instructions.jumps(opcode, left.compareTo(right));
    }

    /** The one whole number or boolean that an operand can be, if there is just one. */
    @Nullable Integer valueOf(AbstractInsnNode user, int operand, int depth) {
        List<List<AbstractInsnNode>> operands = code.flow().operands(user);
        if (operand >= operands.size() || depth > 8) {
            return null;
        }
        List<AbstractInsnNode> makers =
                operands.get(operand).stream()
                        .filter(
                                maker ->
                                        reached.contains(maker) || maker.getOpcode() == Opcodes.NOP)
                        .toList();
        if (makers.size() != 1) {
            return null;
        }
        AbstractInsnNode maker = makers.get(0);
        if (maker instanceof VarInsnNode) {
            return valueOf(maker, 0, depth + 1);
        } else if (maker instanceof FieldInsnNode field
                && field.name.equals("$assertionsDisabled")) {
            return assertionsEnabled ? 0 : 1;
        }
        return Instructions.constant(maker) instanceof Integer number ? number : null;
    }
}
