package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Patch;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;

/** Makes a local {@code int} step the other way. */
final class IncrementOperator extends BuiltInOperator {
    IncrementOperator() {
        super("mutastic/increment", "Makes a local `int` count the other way.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        if (!(site.instruction() instanceof IincInsnNode step) || step.incr == 0) {
            return List.of();
        }
        // One instruction can subtract 32768, but cannot add it.
        List<AbstractInsnNode> code =
                step.incr == Short.MIN_VALUE
                        ? List.of(
                                new IincInsnNode(step.var, Short.MAX_VALUE),
                                new IincInsnNode(step.var, 1))
                        : List.of(new IincInsnNode(step.var, -step.incr));
        Wording wording =
                new Wording(
                        step.incr > 0
                                ? "the variable counts down instead of up"
                                : "the variable counts up instead of down",
                        new SourceChange.ReverseStep());
        String applied = "IINC " + step.incr + " -> IINC " + -step.incr;
        return List.of(
                new Change(
                        "reverse",
                        List.of(new Patch(site, code)),
                        Infection.ALWAYS,
                        applied,
                        wording));
    }
}
