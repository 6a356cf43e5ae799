package dev.mutastic.core.skip;

import static dev.mutastic.core.skip.Sequence.op;

import dev.mutastic.core.bytecode.Instructions;
import dev.mutastic.core.bytecode.Site;
import dev.mutastic.core.model.Skip;
import dev.mutastic.core.operator.Change;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Skips the accessors, {@code equals}, {@code hashCode} and {@code toString} a record is given. */
final class RecordMemberRule implements SkipRule {
    private static final Sequence ACCESSOR =
            new Sequence(
                    op(Opcodes.ALOAD),
                    op(Opcodes.GETFIELD),
                    last -> Instructions.returnsValue(last.getOpcode()));

    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.generatedIf(
                "java/lang/Record".equals(site.owner().node().superName)
                        && (isAccessor(site) || isObjectMethod(site)),
                "method that every record has");
    }

    private static boolean isAccessor(Site site) {
        MethodNode method = site.method();
        List<AbstractInsnNode> body = ACCESSOR.around(site.instruction(), 2);
        return !body.isEmpty()
                && Instructions.previous(body.get(0)) == null
                && method.desc.startsWith("()")
                && ((FieldInsnNode) body.get(1)).name.equals(method.name);
    }

    private static boolean isObjectMethod(Site site) {
        return Instructions.previous(site.instruction()) instanceof InvokeDynamicInsnNode call
                && call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods");
    }
}
