package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.SourceChange.Condition;
import dev.mutastic.core.mutants.operator.SourceChange.Operands;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** Turns one test of a condition into its opposite. */
final class NegateConditionOperator extends BuiltInOperator {
    NegateConditionOperator() {
        super("mutastic/negate-condition", "Turns a condition into its opposite.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        if (!Instructions.isConditionalJump(site.opcode())) {
            return List.of();
        }
        Condition condition = JumpConditions.at(site);
        Wording wording =
                new Wording("the condition is negated", new SourceChange.Negate(condition));
        Change change =
                Change.ofOpcode("negate", site, opposite(site.opcode()), Infection.ALWAYS, wording);
        if (condition.operands() == Operands.FLOATS && site.opcode() >= Opcodes.IFLT) {
            // With NaN, a < b and a >= b are both false. Inverting the jump alone would be !(a <
            // b).
            Site comparison = JumpConditions.before(site);
            return List.of(change.and(comparison, withNanOnTheOtherSide(comparison.opcode())));
        }
        return List.of(change);
    }

    /** Opposite jumps have neighbouring opcodes. */
    private static int opposite(int opcode) {
        int first = opcode >= Opcodes.IFNULL ? Opcodes.IFNULL : Opcodes.IFEQ;
        return first + ((opcode - first) ^ 1);
    }

    private static int withNanOnTheOtherSide(int comparison) {
        return Opcodes.FCMPL + ((comparison - Opcodes.FCMPL) ^ 1);
    }
}
