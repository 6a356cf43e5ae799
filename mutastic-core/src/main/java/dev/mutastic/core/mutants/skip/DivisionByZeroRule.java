package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Skips a change that leaves a whole number divided by a literal zero, which can only throw. */
final class DivisionByZeroRule implements SkipRule {
    @Override
    public Optional<Skip> check(Site site, Change change) {
        AbstractInsnNode other = Substitutes.single(change);
        boolean byZero =
                other != null
                        && ((divides(other) && isZero(site.operand(1)))
                                || (isZero(other) && isDivisor(site)));
        return byZero ? Optional.of(Skip.DIVIDES_BY_ZERO) : Optional.empty();
    }

    private static boolean isDivisor(Site site) {
        return site.flow().users(site.instruction()).stream()
                .anyMatch(user -> divides(user) && site.at(user).operand(1) == site.instruction());
    }

    private static boolean divides(AbstractInsnNode instruction) {
        return switch (instruction.getOpcode()) {
            case Opcodes.IDIV, Opcodes.LDIV, Opcodes.IREM, Opcodes.LREM -> true;
            default -> false;
        };
    }

    private static boolean isZero(@Nullable AbstractInsnNode push) {
        return Instructions.constant(push) instanceof Number number && number.doubleValue() == 0;
    }
}
