package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Skips the removal of {@code defaultWriteObject()} or {@code defaultReadObject()} in a class that
 * has no field for it.
 */
final class SerialFormRule implements SkipRule {
    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(
                site.instruction() instanceof MethodInsnNode call
                        && change.wording().change() instanceof SourceChange.RemoveCall
                        && (site.method().name.equals("writeObject")
                                ? call.name.equals("defaultWriteObject")
                                : site.method().name.equals("readObject")
                                        && call.name.equals("defaultReadObject"))
                        && site.owner().node().fields.stream()
                                .noneMatch(SerialFormRule::isSerialised),
                SkipKind.ARID,
                "every field of the class is transient or static, so the call has nothing to read or write");
    }

    private static boolean isSerialised(FieldNode field) {
        return (field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_TRANSIENT)) == 0
                || field.name.equals("serialPersistentFields");
    }
}
