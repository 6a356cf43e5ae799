package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Skips a change to a test of a size or a length that would show only for a negative one: {@code
 * size() > -1} to {@code >= -1}, or {@code size() < 0} to {@code false}.
 */
final class NeverNegativeRule implements SkipRule {
    @Override
    public Optional<Skip> check(Site site, Change change) {
        int opcode = site.opcode();
        if (opcode < Opcodes.IFEQ || opcode > Opcodes.IF_ICMPLE || !isSize(site.operand(0))) {
            return Optional.empty();
        }
        Object right =
                opcode <= Opcodes.IFLE
                        ? Integer.valueOf(0)
                        : Instructions.constant(site.operand(1));
        return SkipRule.skipIf(
                right instanceof Integer limit
                        && Stream.of(0L, limit - 1L, (long) limit, limit + 1L)
                                .filter(size -> size >= 0)
                                .allMatch(size -> agrees(site, change, Long.compare(size, limit))),
                SkipKind.EQUIVALENT,
                "a size is never negative");
    }

    private static boolean agrees(Site site, Change change, int sign) {
        boolean jumps = Instructions.jumps(site.opcode(), sign);
        if (Substitutes.single(change) instanceof JumpInsnNode other
                && other.getOpcode() <= Opcodes.IF_ICMPLE) {
            return jumps == Instructions.jumps(other.getOpcode(), sign);
        }
        return jumps ? Substitutes.alwaysJumps(change) : Substitutes.isRemoval(change);
    }

    private static boolean isSize(@Nullable AbstractInsnNode maker) {
        if (maker instanceof MethodInsnNode call) {
            return call.desc.equals("()I")
                    && ((call.name.equals("size") && call.owner.startsWith("java/util/"))
                            || (call.name.equals("length") && call.owner.startsWith("java/lang/")));
        }
        return maker != null && maker.getOpcode() == Opcodes.ARRAYLENGTH;
    }
}
