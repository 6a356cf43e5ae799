package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.SourceChange.Condition;
import dev.mutastic.core.mutants.operator.SourceChange.Operands;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Makes one test of a condition always true, and always false. The class file cannot tell which of
 * the two a jump stands for, so the changes go by the jump, and the source says the rest.
 */
final class ForceConditionOperator extends BuiltInOperator {
    private static final Map<String, String> OPPOSITES =
            Map.of("==", "!=", "!=", "==", "<", ">=", ">=", "<", ">", "<=", "<=", ">");

    ForceConditionOperator() {
        super("mutastic/force-condition", "Makes a condition always true, and always false.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        return Instructions.isConditionalJump(site.opcode()) && !isAllThatIsReturned(site)
                ? List.of(force(site, true), force(site, false))
                : List.of();
    }

    /** In {@code return a < b;} both mutants are those of {@link ReturnValueOperator}. */
    private static boolean isAllThatIsReturned(Site site) {
        JumpInsnNode jump = (JumpInsnNode) site.instruction();
        AbstractInsnNode stays = Instructions.next(jump);
        AbstractInsnNode jumps = Instructions.next(jump.label);
        if (stays == null
                || jumps == null
                || stays.getOpcode() != Opcodes.ICONST_1
                || jumps.getOpcode() != Opcodes.ICONST_0) {
            return false;
        }
        AbstractInsnNode user = Instructions.next(jumps);
        AbstractInsnNode last =
                user instanceof MethodInsnNode box && box.owner.equals("java/lang/Boolean")
                        ? Instructions.next(user)
                        : user;
        String method = site.method().desc;
        if (user == null
                || last == null
                || !Instructions.returnsValue(last.getOpcode())
                || !(method.endsWith(")Z") || method.endsWith(")Ljava/lang/Boolean;"))
                || !site.flow().operands(user).stream()
                        .map(Set::copyOf)
                        .toList()
                        .equals(List.of(Set.of(stays, jumps)))) {
            return false;
        }
        for (AbstractInsnNode at : site.method().instructions) {
            if (at != jump && at instanceof JumpInsnNode clause) {
                AbstractInsnNode target = Instructions.next(clause.label);
                if (target == stays || target == jumps) {
                    return false;
                }
            }
        }
        return true;
    }

    private static Change force(Site site, boolean jumps) {
        boolean takesTwo = site.opcode() >= Opcodes.IF_ICMPEQ && site.opcode() <= Opcodes.IF_ACMPNE;
        List<AbstractInsnNode> code = new ArrayList<>();
        code.add(new InsnNode(takesTwo ? Opcodes.POP2 : Opcodes.POP));
        if (jumps) {
            code.add(new JumpInsnNode(Opcodes.GOTO, ((JumpInsnNode) site.instruction()).label));
        }
        int opcode = jumps ? Opcodes.GOTO : Opcodes.NOP;
        Condition condition = JumpConditions.at(site);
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
