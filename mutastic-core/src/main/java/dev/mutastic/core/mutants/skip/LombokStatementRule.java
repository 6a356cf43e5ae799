package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Sequence.call;
import static dev.mutastic.core.mutants.skip.Sequence.op;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Skips what {@code @NonNull} and {@code @Cleanup} add to a hand-written method. */
final class LombokStatementRule extends PatternRule {
    private static final Sequence.Step MESSAGE =
            text ->
                    Instructions.constant(text) instanceof String message
                            && (message.endsWith(" is marked non-null but is null")
                                    || message.endsWith(" is marked @NonNull but is null"));

    private static final List<Sequence> ADDED =
            List.of(
                    new Sequence(
                            op(Opcodes.ALOAD),
                            op(Opcodes.IFNONNULL),
                            op(Opcodes.NEW),
                            op(Opcodes.DUP),
                            MESSAGE,
                            call("<init>"),
                            op(Opcodes.ATHROW)),
                    new Sequence(op(Opcodes.ALOAD), MESSAGE, op(Opcodes.INVOKESTATIC)),
                    new Sequence(
                            call("singletonList"),
                            op(Opcodes.ICONST_0),
                            call("get"),
                            op(Opcodes.IFNULL),
                            op(Opcodes.ALOAD),
                            MethodInsnNode.class::isInstance));

    LombokStatementRule() {
        super(SkipKind.GENERATED, "check that Lombok wrote");
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        List<AbstractInsnNode> found = new ArrayList<>();
        ADDED.forEach(added -> added.in(site.method()).forEach(found::addAll));
        return found;
    }
}
