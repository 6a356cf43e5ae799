package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips the numbers, the arithmetic and the result of {@code hashCode()}, since any other mix keeps
 * its contract. Its calls stay, and so do the conditions that do more than pick a number or ask
 * whether the hash is cached.
 */
final class HashMixingRule implements SkipRule {
    @Override
    public Optional<Skip> check(Site site, Change change) {
        int opcode = site.opcode();
        return SkipRule.skipIf(
                site.method().name.equals("hashCode")
                        && site.method().desc.equals("()I")
                        && (opcode == Opcodes.IRETURN
                                || Substitutes.emptiesMethod(site, change)
                                || mixes(site)
                                || picksNumber(site)
                                || asksCache(site)),
                SkipKind.ARID,
                "mixing of a hash code");
    }

    /** {@code flag ? 1231 : 1237}. */
    private static boolean picksNumber(Site site) {
        AbstractInsnNode first = Instructions.next(site.instruction());
        return Instructions.isConditionalJump(site.opcode())
                && first != null
                && Instructions.constant(first) instanceof Number
                && Instructions.next(first) instanceof JumpInsnNode join
                && join.getOpcode() == Opcodes.GOTO
                && Instructions.constant(Instructions.next(join)) instanceof Number
                && onlyMixedIn(site.at(first), new HashSet<>());
    }

    /** {@code if (hash == 0)}, where the method itself fills that field. */
    private static boolean asksCache(Site site) {
        return (site.opcode() == Opcodes.IFEQ || site.opcode() == Opcodes.IFNE)
                && site.flow()
                        .alwaysTakes(
                                site.instruction(),
                                maker -> maker instanceof FieldInsnNode read && isSet(site, read));
    }

    private static boolean isSet(Site site, FieldInsnNode read) {
        return Instructions.in(site.method())
                .anyMatch(
                        at ->
                                at.getOpcode() == Opcodes.PUTFIELD
                                        && ((FieldInsnNode) at).name.equals(read.name));
    }

    /** Not an index, an argument or a limit. */
    private static boolean mixes(Site site) {
        return (isArithmetic(site.opcode())
                        || Instructions.constant(site.instruction()) instanceof Number)
                && onlyMixedIn(site, new HashSet<>());
    }

    private static boolean onlyMixedIn(Site site, Set<AbstractInsnNode> seen) {
        for (AbstractInsnNode user : site.flow().users(site.instruction())) {
            boolean passesOn = isArithmetic(user.getOpcode()) || user instanceof VarInsnNode;
            if (user.getOpcode() != Opcodes.IRETURN
                    && seen.add(user)
                    && !(passesOn && onlyMixedIn(site.at(user), seen))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isArithmetic(int opcode) {
        return opcode >= Opcodes.IADD && opcode <= Opcodes.I2S;
    }
}
