package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips the boundary of {@code a > b ? a : b} and of {@code if (a > b) a = b;}, for whole numbers
 * in locals and constants. On the boundary the two are equal, so either will do.
 */
final class EqualEitherWayRule implements SkipRule {
    /** A local, as against a constant. */
    private record Slot(int number) {}

    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(
                site.instruction() instanceof JumpInsnNode jump
                        && movesBoundary(jump, Substitutes.single(change))
                        && picksEither(jump, compared(site)),
                SkipKind.EQUIVALENT,
                "on the boundary both branches give the same value");
    }

    private static boolean movesBoundary(JumpInsnNode jump, @Nullable AbstractInsnNode other) {
        return other instanceof JumpInsnNode
                && jump.getOpcode() <= Opcodes.IF_ICMPLE
                && other.getOpcode() <= Opcodes.IF_ICMPLE
                && IntStream.of(-1, 1)
                        .allMatch(
                                sign ->
                                        Instructions.jumps(jump.getOpcode(), sign)
                                                == Instructions.jumps(other.getOpcode(), sign));
    }

    /** The two values, if they are pushed just before the jump; otherwise none. */
    private static List<Object> compared(Site jump) {
        AbstractInsnNode before = Instructions.previous(jump.instruction());
        boolean longs = before != null && before.getOpcode() == Opcodes.LCMP;
        Site test = before != null && longs ? jump.at(before) : jump;
        AbstractInsnNode left = test.operand(0);
        boolean withZero = !longs && jump.opcode() <= Opcodes.IFLE;
        AbstractInsnNode right = withZero ? left : test.operand(1);
        if (left == null
                || right == null
                || Instructions.next(right) != test.instruction()
                || (!withZero && Instructions.next(left) != right)
                || (longs && jump.operand(0) != before)) {
            return List.of();
        }
        Object one = value(left);
        Object other = withZero ? Integer.valueOf(0) : value(right);
        return one == null || other == null ? List.of() : List.of(one, other);
    }

    private static boolean picksEither(JumpInsnNode jump, List<Object> compared) {
        AbstractInsnNode first = Instructions.next(jump);
        AbstractInsnNode target = Instructions.next(jump.label);
        if (first == null || target == null || !isOneOf(first, compared)) {
            return false;
        }
        AbstractInsnNode then = Instructions.next(first);
        if (then instanceof VarInsnNode store && store.getOpcode() >= Opcodes.ISTORE) {
            return compared.contains(new Slot(store.var)) && Instructions.next(store) == target;
        }
        AbstractInsnNode otherwise = Instructions.next(target);
        if (then == null || otherwise == null || !isOneOf(target, compared)) {
            return false;
        }
        return then instanceof JumpInsnNode join
                ? join.getOpcode() == Opcodes.GOTO && Instructions.next(join.label) == otherwise
                : Instructions.returnsValue(then.getOpcode())
                        && then.getOpcode() == otherwise.getOpcode();
    }

    private static boolean isOneOf(AbstractInsnNode push, List<Object> compared) {
        Object value = value(push);
        return value != null && compared.contains(value);
    }

    private static @Nullable Object value(AbstractInsnNode push) {
        return push.getOpcode() == Opcodes.ILOAD || push.getOpcode() == Opcodes.LLOAD
                ? new Slot(Sequence.slot(push))
                : Instructions.constant(push);
    }
}
