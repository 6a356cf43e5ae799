package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;

/** Skips the making of an enum's constants, but not the arguments that are written for them. */
final class EnumConstantRule extends PatternRule {
    EnumConstantRule() {
        super(SkipKind.GENERATED, "set-up that every enum has");
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        ClassNode type = site.owner().node();
        List<AbstractInsnNode> found = new ArrayList<>();
        if (!site.method().name.equals("<clinit>") || !"java/lang/Enum".equals(type.superName)) {
            return found;
        }
        AbstractInsnNode lastConstant = site.method().instructions.getFirst();
        for (AbstractInsnNode at : site.method().instructions) {
            if (at.getOpcode() != Opcodes.PUTSTATIC || !(at instanceof FieldInsnNode write)) {
                continue;
            }
            if (write.name.endsWith("$VALUES") || write.name.equals("$ENTRIES")) {
                found.addAll(Sequence.through(lastConstant, write::equals));
            } else if (isConstant(type, write)) {
                lastConstant = write;
                found.add(write);
                addNameAndOrdinal(site.at(write), found);
            }
        }
        return found;
    }

    private static boolean isConstant(ClassNode type, FieldInsnNode write) {
        return type.fields.stream()
                .anyMatch(
                        field ->
                                field.name.equals(write.name)
                                        && (field.access & Opcodes.ACC_ENUM) != 0);
    }

    private static void addNameAndOrdinal(Site write, List<AbstractInsnNode> found) {
        for (List<AbstractInsnNode> makers : write.flow().operands(write.instruction())) {
            for (AbstractInsnNode made : makers) {
                // They follow the NEW and its DUP.
                AbstractInsnNode at = made;
                for (int i = 0; i < 4 && at != null; i++) {
                    found.add(at);
                    at = Instructions.next(at);
                }
            }
        }
    }
}
