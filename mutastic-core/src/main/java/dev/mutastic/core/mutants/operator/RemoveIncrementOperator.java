package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.IincInsnNode;

/** Forgets to count a local {@code int}. */
final class RemoveIncrementOperator extends BuiltInOperator {
    private static final Wording WORDING =
            new Wording("the variable does not count", new SourceChange.DropOperand("0"));

    RemoveIncrementOperator() {
        super("mutastic/remove-increment", "Keeps a local `int` from counting.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        return site.instruction() instanceof IincInsnNode step && step.incr != 0
                ? List.of(Change.ofOpcode("remove", site, Opcodes.NOP, Infection.ALWAYS, WORDING))
                : List.of();
    }
}
