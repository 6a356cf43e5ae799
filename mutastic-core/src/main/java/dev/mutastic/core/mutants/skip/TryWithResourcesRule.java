package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Sequence.call;
import static dev.mutastic.core.mutants.skip.Sequence.op;
import static dev.mutastic.core.mutants.skip.Sequence.slot;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Skips the closing that {@code try (Reader in = open()) { ... }} adds at each way out: the null
 * test, {@code close()} and {@code addSuppressed}, as javac has written them since 11.
 */
final class TryWithResourcesRule implements SkipRule {
    private static final Sequence NULL_TEST =
            new Sequence(op(Opcodes.ALOAD), op(Opcodes.IFNULL), op(Opcodes.ALOAD), call("close"));
    private static final Sequence CLOSE = new Sequence(op(Opcodes.ALOAD), call("close"));
    private static final Sequence CLOSE_AND_RETHROW =
            new Sequence(
                    op(Opcodes.ALOAD),
                    call("close"),
                    op(Opcodes.GOTO),
                    op(Opcodes.ASTORE),
                    op(Opcodes.ALOAD),
                    op(Opcodes.ALOAD),
                    call("addSuppressed"),
                    op(Opcodes.ALOAD),
                    op(Opcodes.ATHROW));

    @Override
    public boolean isAboutStatements() {
        return true;
    }

    @Override
    public Optional<Skip> check(Site site, Change change) {
        boolean closes = false;
        for (TryCatchBlockNode block : site.method().tryCatchBlocks) {
            closes |= "java/lang/Throwable".equals(block.type) && closesFor(block, site);
        }
        return SkipRule.generatedIf(closes, "closing of a try-with-resources");
    }

    private static boolean closesFor(TryCatchBlockNode block, Site site) {
        AbstractInsnNode caught = Instructions.next(block.handler);
        AbstractInsnNode first = caught == null ? null : Instructions.next(caught);
        List<AbstractInsnNode> nullTest = NULL_TEST.from(first);
        List<AbstractInsnNode> handler =
                CLOSE_AND_RETHROW.from(nullTest.isEmpty() ? first : nullTest.get(2));
        // Written by hand, the handler would have a name for what it caught.
        if (handler.isEmpty()
                || Locals.name(site.method(), slot(handler.get(4)), handler.get(4)) != null) {
            return false;
        }
        AbstractInsnNode instruction = site.instruction();
        if (handler.contains(instruction) || nullTest.contains(instruction)) {
            return true;
        }
        List<AbstractInsnNode> closing =
                (site.opcode() == Opcodes.IFNULL ? NULL_TEST : CLOSE).around(instruction, 1);
        return !closing.isEmpty()
                && slot(closing.get(0)) == slot(handler.get(0))
                && site.at(block.start).index() < site.index()
                && site.index() < site.at(block.handler).index()
                && !Methods.protects(site.method(), block.handler, instruction);
    }
}
