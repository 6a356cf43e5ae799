package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Sequence.call;
import static dev.mutastic.core.mutants.skip.Sequence.make;
import static dev.mutastic.core.mutants.skip.Sequence.op;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Skips what {@code case Point(int x, int y)} hides: the calls to accessors, the handler that wraps
 * what they throw, and the test that always holds for a primitive component.
 */
final class RecordPatternRule extends PatternRule {
    private static final Sequence HANDLER =
            new Sequence(
                    op(Opcodes.ASTORE),
                    make("java/lang/MatchException"),
                    op(Opcodes.DUP),
                    op(Opcodes.ALOAD),
                    call("toString"),
                    op(Opcodes.ALOAD),
                    call("<init>"),
                    op(Opcodes.ATHROW));

    private static final Sequence ALWAYS = new Sequence(op(Opcodes.ICONST_1), op(Opcodes.IFEQ));

    RecordPatternRule() {
        super(SkipKind.GENERATED, "record pattern");
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        List<AbstractInsnNode> found = new ArrayList<>();
        for (TryCatchBlockNode block : site.method().tryCatchBlocks) {
            List<AbstractInsnNode> handler = HANDLER.from(Instructions.next(block.handler));
            if (!handler.isEmpty() && Sequence.isUnnamed(site, handler.get(3))) {
                found.addAll(handler);
                found.addAll(Sequence.through(block.start, at -> at == block.end));
            }
        }
        if (!found.isEmpty()) {
            for (List<AbstractInsnNode> test : ALWAYS.in(site.method())) {
                if (site.flow().alwaysTakes(test.get(1), maker -> maker == test.get(0))) {
                    found.addAll(test);
                }
            }
        }
        return found;
    }
}
