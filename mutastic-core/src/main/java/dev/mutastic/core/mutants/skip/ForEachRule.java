package dev.mutastic.core.mutants.skip;

import static dev.mutastic.core.mutants.skip.Sequence.call;
import static dev.mutastic.core.mutants.skip.Sequence.op;
import static dev.mutastic.core.mutants.skip.Sequence.slot;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Locals;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/** Skips the hidden test and counter of {@code for (T item : items)}. */
final class ForEachRule implements SkipRule {
    private static final Sequence OVER_ITERABLE =
            new Sequence(
                    call("iterator"),
                    op(Opcodes.ASTORE),
                    op(Opcodes.ALOAD),
                    call("hasNext"),
                    op(Opcodes.IFEQ),
                    op(Opcodes.ALOAD),
                    call("next"));
    private static final Sequence OVER_ARRAY =
            new Sequence(
                    op(Opcodes.ASTORE),
                    op(Opcodes.ALOAD),
                    op(Opcodes.ARRAYLENGTH),
                    op(Opcodes.ISTORE),
                    op(Opcodes.ICONST_0),
                    op(Opcodes.ISTORE),
                    op(Opcodes.ILOAD),
                    op(Opcodes.ILOAD),
                    op(Opcodes.IF_ICMPGE),
                    op(Opcodes.ALOAD),
                    op(Opcodes.ILOAD));
    private static final Sequence NEXT_ELEMENT = new Sequence(op(Opcodes.IINC), op(Opcodes.GOTO));

    @Override
    public boolean isAboutStatements() {
        return true;
    }

    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.generatedIf(
                isHidden(site, OVER_ITERABLE.containing(site.instruction()), 2)
                        || isHidden(site, OVER_ARRAY.containing(site.instruction()), 6)
                        || isArrayStep(site),
                "for-each loop");
    }

    private static boolean isArrayStep(Site site) {
        List<AbstractInsnNode> step = NEXT_ELEMENT.from(site.instruction());
        if (step.isEmpty()) {
            return false;
        }
        List<AbstractInsnNode> loop =
                OVER_ARRAY.around(Instructions.next(((JumpInsnNode) step.get(1)).label), 6);
        return isHidden(site, loop, 6) && slot(loop.get(6)) == ((IincInsnNode) step.get(0)).var;
    }

    /** The same loop written by hand gives its iterator or counter a name. */
    private static boolean isHidden(Site site, List<AbstractInsnNode> loop, int load) {
        if (loop.isEmpty()) {
            return false;
        }
        String name = Locals.name(site.method(), slot(loop.get(load)), loop.get(load));
        return name == null || name.endsWith("$");
    }
}
