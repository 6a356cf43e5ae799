package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Forgets to set a field. Static initialisers, and updates such as {@code n += 2}, are left. */
final class RemoveFieldWriteOperator extends BuiltInOperator {
    RemoveFieldWriteOperator() {
        super("mutastic/remove-field-write", "Removes an assignment to a field.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        boolean instance = site.opcode() == Opcodes.PUTFIELD;
        if (!(site.instruction() instanceof FieldInsnNode write)
                || !(instance || site.opcode() == Opcodes.PUTSTATIC)
                || write.name.contains("$")
                || site.method().name.equals("<clinit>")
                || Writes.passesValueOn(site)
                || Writes.updates(site)) {
            return List.of();
        }
        Type type = Type.getType(write.desc);
        FieldNode field = DeclaredFields.declaration(site, write);
        if (site.method().name.equals("<init>")
                && field != null
                && (isIdle(site, field, type) || repeatsConstantMutant(site, write))) {
            return List.of();
        }
        String unset =
                type.getSort() == Type.BOOLEAN
                        ? "false"
                        : type.getSort() < Type.ARRAY ? "0" : "null";
        boolean isFinal = field != null && (field.access & Opcodes.ACC_FINAL) != 0;
        return List.of(
                Change.of(
                        "remove",
                        site,
                        List.of(
                                Instructions.pop(type),
                                new InsnNode(instance ? Opcodes.POP : Opcodes.NOP)),
                        Infection.ALWAYS,
                        "no write to " + write.name,
                        new Wording(
                                "`" + write.name + "` is not set",
                                new SourceChange.RemoveWrite(unset, isFinal))));
    }

    /** A constant's field is never read, a record's are set unasked, and a new one is zero. */
    private static boolean isIdle(Site site, FieldNode field, Type type) {
        int zero = NumberLiterals.zero(type).getOpcode();
        return field.value != null
                || "java/lang/Record".equals(site.owner().node().superName)
                || (site.opcode() == Opcodes.PUTFIELD
                        && site.instruction().getPrevious().getOpcode() == zero);
    }

    /** To leave a new field unset is to turn its {@code true} or -1 into the default. */
    private static boolean repeatsConstantMutant(Site site, FieldInsnNode write) {
        AbstractInsnNode push = Instructions.previous(write);
        WrittenConstant constant = push == null ? null : WrittenConstant.at(site.at(push));
        if (constant == null
                || !(constant.value() instanceof Number number)
                || number.doubleValue() != (write.desc.equals("Z") ? 1 : -1)
                || write.getOpcode() != Opcodes.PUTFIELD
                || site.flow().operands(write).get(1).size() != 1) {
            return false;
        }
        for (AbstractInsnNode at = write.getPrevious(); at != null; at = at.getPrevious()) {
            if ((at instanceof FieldInsnNode other && other.name.equals(write.name))
                    || (at instanceof MethodInsnNode call && call.owner.equals(write.owner))) {
                return false;
            }
        }
        return true;
    }
}
