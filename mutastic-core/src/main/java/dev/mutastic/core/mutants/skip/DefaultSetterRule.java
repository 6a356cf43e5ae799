package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips the removal of a plain setter's call that gives a new object what its constructor gave it.
 */
final class DefaultSetterRule implements SkipRule {
    private static final Sequence SETTER =
            new Sequence(
                    Sequence.op(Opcodes.ALOAD),
                    at -> at instanceof VarInsnNode load && load.var == 1,
                    Sequence.op(Opcodes.PUTFIELD),
                    Sequence.op(Opcodes.RETURN));

    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(
                change.wording().change() instanceof SourceChange.RemoveCall && setsDefault(site),
                SkipKind.ARID,
                "the new object has that value already, unless it is mocked");
    }

    private static boolean setsDefault(Site call) {
        AbstractInsnNode value = Instructions.previous(call.instruction());
        FieldInsnNode field =
                value != null
                                && (value.getOpcode() == Opcodes.ACONST_NULL
                                        || Instructions.constant(value) != null)
                        ? fieldSetBy(call)
                        : null;
        if (value == null
                || field == null
                || call.operand(1) != value
                || !(call.operand(0) instanceof VarInsnNode load)
                || !(call.at(load).operand(0) instanceof VarInsnNode store)
                || !(call.at(store).operand(0) instanceof TypeInsnNode made)
                || !made.desc.equals(field.owner)
                || !(Instructions.previous(store) instanceof MethodInsnNode start)
                || !start.name.equals("<init>")) {
            return false;
        }
        for (AbstractInsnNode other : call.flow().users(store)) {
            if (other != load
                    && Instructions.mayLeadTo(call.method(), other, load)
                    && !setsAnother(call.at(other), field)) {
                return false;
            }
        }
        CalledMethod constructor = CalledMethod.of(call.owner(), start);
        return constructor != null && leaves(constructor, field, Instructions.constant(value));
    }

    /** Null unless the instruction calls a plain setter. */
    private static @Nullable FieldInsnNode fieldSetBy(Site site) {
        CalledMethod callee =
                site.opcode() == Opcodes.INVOKEVIRTUAL
                        ? CalledMethod.of(site.owner(), (MethodInsnNode) site.instruction())
                        : null;
        List<AbstractInsnNode> body =
                callee == null || Type.getArgumentCount(callee.method().desc) != 1
                        ? List.of()
                        : SETTER.from(callee.start().instruction());
        return body.isEmpty() ? null : (FieldInsnNode) body.get(2);
    }

    private static boolean setsAnother(Site load, FieldInsnNode field) {
        List<AbstractInsnNode> users = load.flow().users(load.instruction());
        FieldInsnNode set =
                users.size() == 1 && load.at(users.get(0)).operand(0) == load.instruction()
                        ? fieldSetBy(load.at(users.get(0)))
                        : null;
        return set != null && !set.name.equals(field.name);
    }

    /** For a constructor with no branch, which lets no other code see the object. */
    private static boolean leaves(
            CalledMethod constructor, FieldInsnNode field, @Nullable Object value) {
        boolean holds =
                value == null
                        || (value instanceof Number number
                                && Double.doubleToRawLongBits(number.doubleValue()) == 0);
        Site start = constructor.start();
        for (AbstractInsnNode at : constructor.method().instructions) {
            if (!Instructions.targets(at).isEmpty() || DefaultWriteRule.letsOut(start.at(at))) {
                return false;
            } else if (at.getOpcode() == Opcodes.PUTFIELD
                    && ((FieldInsnNode) at).name.equals(field.name)) {
                AbstractInsnNode given = start.at(at).operand(1);
                holds =
                        given != null
                                && (value == null
                                        ? given.getOpcode() == Opcodes.ACONST_NULL
                                        : value.equals(Instructions.constant(given)));
            }
        }
        return holds;
    }
}
