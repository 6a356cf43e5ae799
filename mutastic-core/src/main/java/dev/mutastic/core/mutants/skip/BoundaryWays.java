package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * Where a jump leads when its two operands are equal.
 *
 * @param mutant once its boundary is moved
 */
record BoundaryWays(AbstractInsnNode mutant, AbstractInsnNode original) {
    /** Null for any other change. */
    static @Nullable BoundaryWays of(Site site, Change change) {
        if (!(change.wording().change() instanceof SourceChange.MoveBoundary)
                || !(site.instruction() instanceof JumpInsnNode jump)) {
            return null;
        }
        AbstractInsnNode target = Instructions.real(jump.label);
        AbstractInsnNode next = Instructions.real(jump.getNext());
        return Instructions.jumps(jump.getOpcode(), 0)
                ? new BoundaryWays(next, target)
                : new BoundaryWays(target, next);
    }
}
