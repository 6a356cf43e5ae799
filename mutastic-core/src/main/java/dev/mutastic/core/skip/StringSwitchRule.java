package dev.mutastic.core.skip;

import static dev.mutastic.core.skip.Sequence.call;
import static dev.mutastic.core.skip.Sequence.op;
import static dev.mutastic.core.skip.Sequence.slot;

import dev.mutastic.core.bytecode.Instructions;
import dev.mutastic.core.bytecode.Site;
import dev.mutastic.core.model.Skip;
import dev.mutastic.core.operator.Change;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Skips the {@code equals} tests by which {@code switch (text)} finds the number of its case. */
final class StringSwitchRule implements SkipRule {
    private static final Sequence CASE =
            new Sequence(
                    op(Opcodes.ALOAD),
                    op(Opcodes.LDC),
                    call("equals"),
                    op(Opcodes.IFEQ),
                    number -> Instructions.constant(number) instanceof Integer,
                    op(Opcodes.ISTORE));
    private static final Sequence START =
            new Sequence(
                    op(Opcodes.ASTORE),
                    op(Opcodes.ICONST_M1),
                    op(Opcodes.ISTORE),
                    op(Opcodes.ALOAD),
                    call("hashCode"));

    @Override
    public Optional<Skip> check(Site site, Change change) {
        List<AbstractInsnNode> test = CASE.around(site.instruction(), 3);
        return SkipRule.generatedIf(
                !test.isEmpty() && testsHiddenCopy(site, test), "switch on a string");
    }

    private static boolean testsHiddenCopy(Site site, List<AbstractInsnNode> test) {
        for (List<AbstractInsnNode> stores : site.flow().operands(test.get(0))) {
            for (AbstractInsnNode store : stores) {
                List<AbstractInsnNode> start = START.from(store);
                if (!start.isEmpty() && slot(start.get(2)) == slot(test.get(5))) {
                    return true;
                }
            }
        }
        return false;
    }
}
