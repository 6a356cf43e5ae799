package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips the accessors, {@code equals}, {@code hashCode} and {@code toString} a record is given, and
 * the writes that end its compact or implicit constructor.
 */
final class RecordMemberRule implements SkipRule {
    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.generatedIf(
                "java/lang/Record".equals(site.owner().node().superName)
                        && (isAccessor(site) || isObjectMethod(site.method()) || isWrite(site)),
                "method that every record has");
    }

    private static boolean isAccessor(Site site) {
        MethodNode method = site.method();
        List<AbstractInsnNode> body = TrivialGetterRule.GETTER.from(Methods.first(method));
        return !body.isEmpty()
                && method.desc.startsWith("()")
                && ((FieldInsnNode) body.get(1)).name.equals(method.name)
                && isOnHeaderLine(site);
    }

    /** Given members have the line of the record's header. With none to compare, it may be. */
    private static boolean isOnHeaderLine(Site site) {
        return site.owner().node().methods.stream()
                .filter(RecordMemberRule::isObjectMethod)
                .map(Methods::firstLine)
                // The Eclipse compiler puts them on line 1, which says nothing.
                .allMatch(line -> line >= site.line() || line == 1);
    }

    private static boolean isObjectMethod(MethodNode method) {
        for (AbstractInsnNode at : method.instructions) {
            if (at instanceof InvokeDynamicInsnNode call
                    && call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")) {
                return true;
            }
        }
        return false;
    }

    /** Such a write has the line that the constructor starts on. */
    private static boolean isWrite(Site site) {
        return site.opcode() == Opcodes.PUTFIELD
                && site.method().name.equals("<init>")
                && site.line() == Methods.firstLine(site.method())
                && Instructions.previous(site.instruction()) instanceof VarInsnNode;
    }
}
