package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Skips the direction of {@code modCount++}. Iterators only ask whether that count has changed,
 * which it also has if it falls.
 */
final class ModificationCountRule implements SkipRule {
    private static final Set<String> NAMES =
            Set.of("modCount", "modificationCount", "modifications");

    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(
                site.opcode() == Opcodes.IADD
                        && change.wording().change() instanceof SourceChange.SwapOperator
                        && Instructions.next(site.instruction()) instanceof FieldInsnNode count
                        && NAMES.contains(count.name)
                        && Integer.valueOf(1)
                                .equals(
                                        Instructions.constant(
                                                Instructions.previous(site.instruction())))
                        && isOnlyCompared(site, count),
                SkipKind.ARID,
                "a count of modifications is only asked whether it has changed");
    }

    /** In the class that counts; a getter, say, makes the number itself matter. */
    private static boolean isOnlyCompared(Site step, FieldInsnNode count) {
        for (MethodNode method : step.owner().node().methods) {
            for (AbstractInsnNode at : method.instructions) {
                if (at.getOpcode() == Opcodes.GETFIELD
                        && ((FieldInsnNode) at).name.equals(count.name)
                        && !Methods.isSynthetic(method)) {
                    for (AbstractInsnNode user :
                            new Site(step.owner(), method, at).flow().users(at)) {
                        if (!compares(user.getOpcode())) {
                            return false;
                        }
                    }
                }
            }
        }
        return true;
    }

    /** Or counts on, or keeps a copy to compare with. */
    private static boolean compares(int opcode) {
        return switch (opcode) {
            case Opcodes.IF_ICMPEQ,
                    Opcodes.IF_ICMPNE,
                    Opcodes.IADD,
                    Opcodes.ISTORE,
                    Opcodes.PUTFIELD ->
                    true;
            default -> false;
        };
    }
}
