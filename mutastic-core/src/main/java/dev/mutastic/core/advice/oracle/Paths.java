package dev.mutastic.core.advice.oracle;

import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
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

    /** Where control may go next, exceptions aside. */
    static List<AbstractInsnNode> successors(AbstractInsnNode from) {
        List<AbstractInsnNode> next = new ArrayList<>(2);
        int opcode = from.getOpcode();
        if (from instanceof TableSwitchInsnNode table) {
            next.addAll(table.labels);
            next.add(table.dflt);
        } else if (from instanceof LookupSwitchInsnNode lookup) {
            next.addAll(lookup.labels);
            next.add(lookup.dflt);
        } else if (opcode != Opcodes.GOTO
                && opcode != Opcodes.ATHROW
                && (opcode < Opcodes.IRETURN || opcode > Opcodes.RETURN)
                && from.getNext() != null) {
            next.add(from.getNext());
        }
        if (from instanceof JumpInsnNode jump) {
            next.add(jump.label);
        }
        return next;
    }

    /** The instruction itself, or the first one after a label. */
    static AbstractInsnNode real(AbstractInsnNode node) {
        return node.getOpcode() >= 0
                ? node
                : Objects.requireNonNullElse(Instructions.next(node), node);
    }

    private void walk(AbstractInsnNode start, Set<AbstractInsnNode> seen) {
        Deque<AbstractInsnNode> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            AbstractInsnNode at = open.pop();
            if (seen.add(at)) {
                reached.add(at);
                List<AbstractInsnNode> next = successors(at);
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
        int order = left.compareTo(right);
        return switch ((opcode - Opcodes.IFEQ) % 6) {
            case 0 -> order == 0;
            case 1 -> order != 0;
            case 2 -> order < 0;
            case 3 -> order >= 0;
            case 4 -> order > 0;
            default -> order <= 0;
        };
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
