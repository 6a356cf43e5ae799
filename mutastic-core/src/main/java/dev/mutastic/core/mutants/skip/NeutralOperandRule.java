package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Skips a swap of operators that the right operand makes alike: {@code x * 1}, {@code x + 0}. */
final class NeutralOperandRule implements SkipRule {
    /** Not a float's {@code + 0.0}, which turns -0.0 into 0.0. */
    private static final Set<Integer> KEPT_BY_ZERO =
            Set.of(
                    Opcodes.IADD,
                    Opcodes.LADD,
                    Opcodes.ISUB,
                    Opcodes.LSUB,
                    Opcodes.ISHL,
                    Opcodes.LSHL,
                    Opcodes.ISHR,
                    Opcodes.LSHR,
                    Opcodes.IUSHR,
                    Opcodes.LUSHR,
                    Opcodes.IOR,
                    Opcodes.LOR,
                    Opcodes.IXOR,
                    Opcodes.LXOR);

    @Override
    public Optional<Skip> check(Site site, Change change) {
        AbstractInsnNode other = Substitutes.single(change);
        if (other == null) {
            return Optional.empty();
        }
        boolean scaling = scales(site.opcode()) && scales(other.getOpcode());
        boolean adding =
                KEPT_BY_ZERO.contains(site.opcode()) && KEPT_BY_ZERO.contains(other.getOpcode());
        if ((scaling || adding)
                && Instructions.constant(site.operand(1)) instanceof Number right
                && Math.abs(right.doubleValue()) == (scaling ? 1 : 0)) {
            return SkipRule.skipIf(
                    true, SkipKind.EQUIVALENT, "both operators do the same with " + right);
        }
        return Optional.empty();
    }

    private static boolean scales(int opcode) {
        return opcode >= Opcodes.IMUL && opcode <= Opcodes.DDIV;
    }
}
