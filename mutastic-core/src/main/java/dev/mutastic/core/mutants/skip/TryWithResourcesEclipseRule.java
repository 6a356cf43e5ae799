package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Sequence.call;
import static dev.mutastic.core.mutants.skip.Sequence.op;
import static dev.mutastic.core.mutants.skip.Sequence.slot;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips the closing of a try-with-resources as the Eclipse compiler writes it: a handler for each
 * resource that closes it, a last one that only gathers the failures, and a copy of each closing at
 * every other way out.
 */
final class TryWithResourcesEclipseRule extends PatternRule {
    private static final Sequence GATHER =
            new Sequence(
                    op(Opcodes.ASTORE),
                    op(Opcodes.ALOAD),
                    op(Opcodes.IFNONNULL),
                    op(Opcodes.ALOAD),
                    op(Opcodes.ASTORE),
                    op(Opcodes.GOTO),
                    op(Opcodes.ALOAD),
                    op(Opcodes.ALOAD),
                    op(Opcodes.IF_ACMPEQ),
                    op(Opcodes.ALOAD),
                    op(Opcodes.ALOAD),
                    call("addSuppressed"));

    TryWithResourcesEclipseRule() {
        super(SkipKind.GENERATED, "closing of a try-with-resources");
    }

    @Override
    public boolean isAboutStatements() {
        return true;
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        MethodNode method = site.method();
        List<AbstractInsnNode> found = new ArrayList<>();
        for (TryCatchBlockNode outer : method.tryCatchBlocks) {
            List<AbstractInsnNode> gather = GATHER.from(Instructions.next(outer.handler));
            if (outer.type != null || gather.isEmpty()) {
                continue;
            }
            found.addAll(gather);
            addClosings(site, outer, gather.get(gather.size() - 1), found);
            for (TryCatchBlockNode inner : method.tryCatchBlocks) {
                // The last resource's handler has nothing to gather, and keeps the first failure.
                if (inner.type == null
                        && Instructions.next(inner.handler) instanceof VarInsnNode store
                        && store.var == slot(gather.get(1))
                        && Methods.protects(method, outer.handler, store)) {
                    addClosings(site, inner, store, found);
                }
            }
        }
        return found;
    }

    /** The rest of the handler, and its copies in the gaps of what it protects. */
    private static void addClosings(
            Site site,
            TryCatchBlockNode block,
            AbstractInsnNode after,
            List<AbstractInsnNode> found) {
        List<AbstractInsnNode> rest =
                Sequence.through(after, op(Opcodes.ATHROW)).stream()
                        .skip(1)
                        .filter(at -> at.getOpcode() >= 0)
                        .toList();
        found.addAll(rest);
        if (rest.size() <= 2) {
            return;
        }
        Sequence closing =
                new Sequence(
                        rest.subList(0, rest.size() - 2).stream()
                                .map(TryWithResourcesEclipseRule::like)
                                .toArray(Sequence.Step[]::new));
        for (AbstractInsnNode at : Sequence.through(block.start, block.handler::equals)) {
            if (!Methods.protects(site.method(), block.handler, at)) {
                found.addAll(closing.from(at));
            }
        }
    }

    private static Sequence.Step like(AbstractInsnNode model) {
        return at ->
                at.getOpcode() == model.getOpcode()
                        && (!(model instanceof VarInsnNode) || slot(at) == slot(model))
                        && (!(model instanceof MethodInsnNode) || call("close").test(at));
    }
}
