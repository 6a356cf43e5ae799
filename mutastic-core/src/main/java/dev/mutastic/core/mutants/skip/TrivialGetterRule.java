package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Sequence.op;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.bytecode.Weaving;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Skips a method whose whole body is {@code return field;}. */
final class TrivialGetterRule implements SkipRule {
    static final Sequence GETTER =
            new Sequence(
                    op(Opcodes.ALOAD),
                    op(Opcodes.GETFIELD),
                    last -> Instructions.returnsValue(last.getOpcode()));

    private static final Sequence ENHANCED =
            new Sequence(
                    op(Opcodes.ALOAD),
                    MethodInsnNode.class::isInstance,
                    last -> Instructions.returnsValue(last.getOpcode()));

    @Override
    public Optional<Skip> check(Site site, Change change) {
        MethodNode method = site.method();
        String field = fieldReturnedBy(site);
        if (field == null
                || !method.desc.startsWith("()")
                || Methods.isLambda(method)
                || !method.tryCatchBlocks.isEmpty()) {
            return Optional.empty();
        }

        // What an inner class captures is a field only in the class file.
        return SkipRule.skipIf(!field.contains("$"), SkipKind.ARID, "trivial getter of " + field);
    }

    private static @Nullable String fieldReturnedBy(Site site) {
        AbstractInsnNode first = Methods.first(site.method());
        List<AbstractInsnNode> body = GETTER.from(first);
        if (!body.isEmpty()) {
            return ((FieldInsnNode) body.get(1)).name;
        }
        body = ENHANCED.from(first);
        return body.isEmpty()
                ? null
                : Weaving.fieldReadBy(site.owner(), (MethodInsnNode) body.get(1));
    }
}
