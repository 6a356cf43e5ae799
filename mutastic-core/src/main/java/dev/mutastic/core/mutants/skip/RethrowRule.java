package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Sequence.op;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Skips the throw by which an exception goes on after {@code finally} or {@code synchronized}. */
final class RethrowRule extends PatternRule {
    private static final Sequence THROW = new Sequence(op(Opcodes.ALOAD), op(Opcodes.ATHROW));

    RethrowRule() {
        super(SkipKind.GENERATED, "rethrow that the compiler wrote");
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        Set<AbstractInsnNode> catches = new HashSet<>();
        for (TryCatchBlockNode block : site.method().tryCatchBlocks) {
            AbstractInsnNode store = Instructions.next(block.handler);
            // "$ex" is the name that @SneakyThrows gives to what it catches.
            if (store instanceof VarInsnNode caught
                    && (block.type == null
                            || "$ex".equals(Locals.name(site.method(), caught.var, caught)))) {
                catches.add(store);
            }
        }
        List<AbstractInsnNode> found = new ArrayList<>();
        for (List<AbstractInsnNode> run : THROW.in(site.method())) {
            if (site.flow().operands(run.get(0)).stream().allMatch(catches::containsAll)) {
                found.addAll(run);
            }
        }
        return found;
    }
}
