package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Takes a jump or a switch every way that the facts allow. */
final class Branches {
    /**
     * @param target null for the instruction that follows
     */
    record Way(@Nullable LabelNode target, PathState state) {}

    /** In the order of each family of jump opcodes. */
    private static final int[] TAKEN = {
        Order.EQUAL, Order.UNEQUAL, Order.LESS, Order.AT_LEAST, Order.GREATER, Order.AT_MOST
    };

    private Branches() {}

    static boolean isBranch(AbstractInsnNode instruction) {
        return instruction instanceof JumpInsnNode || Instructions.isSwitch(instruction);
    }

    static List<Way> of(AbstractInsnNode branch, PathState state) {
        int opcode = branch.getOpcode();
        if (!(branch instanceof JumpInsnNode jump)) {
            return ofSwitch(branch, state);
        } else if (opcode == Opcodes.GOTO) {
            return List.of(new Way(jump.label, state));
        }
        Symbol left = left(opcode, state);
        Symbol right = right(opcode, state);
        PathState after = state.dropping(takesTwo(opcode) ? 2 : 1);
        List<Way> ways = new ArrayList<>(2);
        Facts stays = state.facts().assume(left, Order.not(takenWhen(opcode)), right);
        add(ways, null, after, stays);
        if (stays != state.facts()) {
            add(ways, jump.label, after, state.facts().assume(left, takenWhen(opcode), right));
        }
        return ways;
    }

    /** How the operands compare when the jump is taken. {@code NOP} stands for never. */
    static int takenWhen(int opcode) {
        if (opcode == Opcodes.GOTO || opcode == Opcodes.NOP) {
            return opcode == Opcodes.GOTO ? Order.ANY : 0;
        }
        return TAKEN[(opcode - (opcode >= Opcodes.IFNULL ? Opcodes.IFNULL : Opcodes.IFEQ)) % 6];
    }

    static boolean takesTwo(int opcode) {
        return opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE;
    }

    static Symbol left(int opcode, PathState state) {
        return state.peek(takesTwo(opcode) ? 1 : 0);
    }

    static Symbol right(int opcode, PathState state) {
        if (takesTwo(opcode)) {
            return state.peek(0);
        }
        return opcode >= Opcodes.IFNULL ? Symbol.NULL : Symbol.ZERO;
    }

    private static List<Way> ofSwitch(AbstractInsnNode branch, PathState state) {
        Symbol value = state.peek(0);
        PathState after = state.dropping(1);
        List<LabelNode> targets = Instructions.targets(branch);
        LabelNode fallback = targets.get(targets.size() - 1);
        List<Way> ways = new ArrayList<>();
        Facts others = state.facts();
        for (int i = 0; i < targets.size() - 1 && others != null; i++) {
            if (targets.get(i) != fallback) {
                Symbol key =
                        Symbol.whole(
                                Sort.INT,
                                branch instanceof TableSwitchInsnNode table
                                        ? table.min + i
                                        : ((LookupSwitchInsnNode) branch).keys.get(i));
                add(ways, targets.get(i), after, state.facts().assume(value, Order.EQUAL, key));
                others = others.assume(value, Order.UNEQUAL, key);
            }
        }
        add(ways, fallback, after, others);
        return ways;
    }

    private static void add(
            List<Way> ways, @Nullable LabelNode target, PathState state, @Nullable Facts facts) {
        if (facts != null) {
            ways.add(new Way(target, state.given(facts)));
        }
    }
}
