package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Skips the boundary of {@code if (needed > items.length) grow()} where the change only makes a
 * buffer grow one step sooner. The change that makes it grow too late stays.
 */
record EarlyGrowthRule(GrowthRule growth) implements SkipRule {
    @Override
    public Optional<Skip> check(Site site, Change change) {
        BoundaryWays ways = BoundaryWays.of(site, change);
        return SkipRule.skipIf(
                ways != null && onlyGrows(site.at(ways.mutant()), ways.original(), true),
                SkipKind.ARID,
                "a buffer only grows one step sooner");
    }

    /**
     * Whether the code from the site on grows a buffer and does no more, until it gets to the end.
     */
    private boolean onlyGrows(Site start, @Nullable AbstractInsnNode end, boolean followsCalls) {
        boolean grew = false;
        for (AbstractInsnNode at = start.instruction(); at != end; at = at.getNext()) {
            if (at == null) {
                return grew && end == null;
            }
            int opcode = at.getOpcode();
            if (end != null && opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                return grew && end.getOpcode() == Opcodes.RETURN;
            } else if (growth.grows(start.at(at))) {
                grew = true;
            } else if (at instanceof MethodInsnNode call && !onlyCopies(start, call)) {
                CalledMethod callee = followsCalls ? CalledMethod.of(start.owner(), call) : null;
                if (callee == null || !onlyGrows(callee.start(), null, false)) {
                    return false;
                }
                grew = true;
            } else if (writesOtherState(at)
                    || (end != null && opcode == Opcodes.GOTO && !grew && leaves(start, at, end))) {
                return false;
            }
        }
        return grew;
    }

    private static boolean leaves(Site start, AbstractInsnNode jump, AbstractInsnNode end) {
        return start.at(((JumpInsnNode) jump).label).index() > start.at(end).index();
    }

    private static boolean onlyCopies(Site site, MethodInsnNode call) {
        return call.name.equals("arraycopy")
                || call.owner.equals("java/lang/Math")
                || call.owner.equals("java/lang/OutOfMemoryError")
                || Helpers.isPure(site, call);
    }

    private static boolean writesOtherState(AbstractInsnNode at) {
        int opcode = at.getOpcode();
        return Instructions.writesElement(opcode)
                || opcode == Opcodes.IINC
                || ((opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC)
                        && !((FieldInsnNode) at).desc.startsWith("["));
    }
}
