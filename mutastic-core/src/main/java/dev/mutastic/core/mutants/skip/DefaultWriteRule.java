package dev.mutastic.core.mutants.skip;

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
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Skips the removal of {@code int count = 0;} where nothing can have set the field before. */
final class DefaultWriteRule implements SkipRule {
    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(
                site.instruction() instanceof FieldInsnNode write
                        && Substitutes.isRemoval(change)
                        && writesDefault(site, write)
                        && isFresh(site, write),
                SkipKind.EQUIVALENT,
                "a new field has that value already");
    }

    private static boolean writesDefault(Site site, FieldInsnNode write) {
        boolean instance = write.getOpcode() == Opcodes.PUTFIELD;
        AbstractInsnNode value = site.operand(instance ? 1 : 0);
        return site.method().name.equals(instance ? "<init>" : "<clinit>")
                && write.owner.equals(site.owner().node().name)
                && (!instance || isThis(site.operand(0)))
                && value != null
                && (value.getOpcode() == Opcodes.ACONST_NULL
                        || (Instructions.constant(value) instanceof Number number
                                && Double.doubleToRawLongBits(number.doubleValue()) == 0));
    }

    private static boolean isFresh(Site site, FieldInsnNode write) {
        InsnList code = site.method().instructions;
        int index = site.index();
        for (AbstractInsnNode at : code) {
            boolean spoils =
                    code.indexOf(at) < index
                            ? maySet(site.at(at), write)
                            : at instanceof JumpInsnNode loop && code.indexOf(loop.label) < index;
            if (spoils) {
                return false;
            }
        }
        return true;
    }

    private static boolean maySet(Site earlier, FieldInsnNode write) {
        AbstractInsnNode at = earlier.instruction();
        if (at instanceof FieldInsnNode field) {
            return field.name.equals(write.name)
                    || (write.getOpcode() == Opcodes.PUTSTATIC && !field.owner.equals(write.owner));
        } else if (write.getOpcode() == Opcodes.PUTSTATIC) {
            return at instanceof MethodInsnNode;
        }
        return letsOut(earlier);
    }

    /** Whether the instruction of a constructor loads {@code this} for other code to see. */
    static boolean letsOut(Site load) {
        AbstractInsnNode at = load.instruction();
        return isThis(at)
                && !load.flow().users(at).stream().allMatch(user -> keeps(load.at(user), at));
    }

    /** Whether this use of the new object lets no other code see it. */
    private static boolean keeps(Site user, AbstractInsnNode self) {
        if (user.instruction() instanceof MethodInsnNode call) {
            return call.name.equals("<init>")
                    && (call.owner.equals("java/lang/Object")
                            || call.owner.equals("java/lang/Enum"));
        }
        return user.opcode() == Opcodes.GETFIELD
                || (user.opcode() == Opcodes.PUTFIELD && user.operand(0) == self);
    }

    private static boolean isThis(@Nullable AbstractInsnNode load) {
        return load != null && load.getOpcode() == Opcodes.ALOAD && Sequence.slot(load) == 0;
    }
}
