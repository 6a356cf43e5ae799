package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Finds the {@code if} that a constant is returned under. */
final class Guards {
    private Guards() {}

    /** The innermost test around the constant; null if there is none, or no constant. */
    static @Nullable Site ofReturnedConstant(Site site) {
        List<List<AbstractInsnNode>> operands = site.flow().operands(site.instruction());
        if (operands.isEmpty() || operands.get(0).isEmpty()) {
            return null;
        }
        AbstractInsnNode value = operands.get(0).get(0);
        boolean constant =
                value.getOpcode() >= Opcodes.ACONST_NULL && value.getOpcode() <= Opcodes.LDC;
        return constant ? around(site.at(value)) : null;
    }

    /** The nearest jump that every way to the site falls through. */
    private static @Nullable Site around(Site site) {
        InsnList code = site.method().instructions;
        Map<AbstractInsnNode, Integer> entries = firstEntries(site.method());
        int earliestEntry = Integer.MAX_VALUE;
        for (int i = site.index() - 1; i >= 0; i--) {
            AbstractInsnNode at = code.get(i);
            earliestEntry = Math.min(earliestEntry, entries.getOrDefault(at, Integer.MAX_VALUE));
            if (earliestEntry > i
                    && Instructions.isConditionalJump(at.getOpcode())
                    && !endsLoop(site, (JumpInsnNode) at)) {
                return site.at(at);
            }
        }
        return null;
    }

    /**
     * A {@code do} loop jumps back and so does the last {@code if} in a {@code while} loop, but
     * only the latter's loop is left by a jump past the site.
     */
    private static boolean endsLoop(Site site, JumpInsnNode jump) {
        InsnList code = site.method().instructions;
        for (int i = code.indexOf(jump.label); i < code.indexOf(jump); i++) {
            if (code.get(i) instanceof JumpInsnNode exit
                    && code.indexOf(exit.label) > site.index()) {
                return false;
            }
        }
        return code.indexOf(jump.label) < code.indexOf(jump);
    }

    /** For each label, the index of the first place that leads to it. */
    private static Map<AbstractInsnNode, Integer> firstEntries(MethodNode method) {
        Map<AbstractInsnNode, Integer> entries = new IdentityHashMap<>();
        InsnList code = method.instructions;
        for (AbstractInsnNode at : code) {
            for (LabelNode target : Instructions.targets(at)) {
                entries.putIfAbsent(target, code.indexOf(at));
            }
        }
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            entries.merge(block.handler, code.indexOf(block.start), Math::min);
        }
        return entries;
    }
}
