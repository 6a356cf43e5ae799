package dev.mutastic.core.operator;

import dev.mutastic.core.bytecode.Infection;
import dev.mutastic.core.bytecode.Instructions;
import dev.mutastic.core.bytecode.Site;
import dev.mutastic.core.operator.SourceChange.Condition;
import dev.mutastic.core.operator.SourceChange.Operands;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * Makes one test of a condition always true, and always false. The class file cannot tell which of
 * the two a jump stands for, so the changes go by the jump, and the source says the rest.
 */
final class ForceConditionOperator implements Operator {
    private static final Map<String, String> OPPOSITES =
            Map.of("==", "!=", "!=", "==", "<", ">=", ">=", "<", ">", "<=", "<=", ">");

    @Override
    public String id() {
        return "mutastic/force-condition";
    }

    @Override
    public String description() {
        return "Makes a condition always true, and always false.";
    }

    @Override
    public List<Change> changesAt(Site site) {
        return Instructions.isConditionalJump(site.opcode())
                ? List.of(force(site, true), force(site, false))
                : List.of();
    }

    private static Change force(Site site, boolean jumps) {
        boolean takesTwo = site.opcode() >= Opcodes.IF_ICMPEQ && site.opcode() <= Opcodes.IF_ACMPNE;
        List<AbstractInsnNode> code = new ArrayList<>();
        code.add(new InsnNode(takesTwo ? Opcodes.POP2 : Opcodes.POP));
        if (jumps) {
            code.add(new JumpInsnNode(Opcodes.GOTO, ((JumpInsnNode) site.instruction()).label));
        }
        int opcode = jumps ? Opcodes.GOTO : Opcodes.NOP;
        Condition condition = Conditions.at(site);
        return Change.of(
                jumps ? "jump" : "stay",
                site,
                code,
                new Infection.Jump(opcode),
                Instructions.name(opcode),
                new Wording(
                        "the condition always goes as if " + outcome(condition, jumps),
                        new SourceChange.Force(condition, jumps)));
    }

    /** In words that hold whichever way round the source has the test. */
    private static String outcome(Condition condition, boolean jumps) {
        String relation = jumps ? condition.jumpsWhen() : OPPOSITES.get(condition.jumpsWhen());
        boolean equal = "==".equals(relation);
        if (condition.operands() == Operands.NULL) {
            return equal ? "the value were null" : "the value were not null";
        } else if (condition.operands() == Operands.ZERO_OR_BOOLEAN
                && (equal || "!=".equals(relation))) {
            return equal ? "the value were false or 0" : "the value were true or not 0";
        }
        return "`" + relation + "` held";
    }
}
