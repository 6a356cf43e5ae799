package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.SourceChange.Condition;
import dev.mutastic.core.mutants.operator.SourceChange.Operands;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Opcodes;

/** Reads a conditional jump as a condition. */
final class JumpConditions {
    /** In the order of each family of jump opcodes. */
    private static final List<String> RELATIONS = List.of("==", "!=", "<", ">=", ">", "<=");

    private JumpConditions() {}

    static Condition at(Site jump) {
        int opcode = jump.opcode();
        if (opcode >= Opcodes.IFNULL) {
            return new Condition(RELATIONS.get(opcode - Opcodes.IFNULL), Operands.NULL);
        }
        if (opcode >= Opcodes.IF_ACMPEQ) {
            return new Condition(RELATIONS.get(opcode - Opcodes.IF_ACMPEQ), Operands.REFERENCES);
        }
        if (opcode >= Opcodes.IF_ICMPEQ) {
            return new Condition(RELATIONS.get(opcode - Opcodes.IF_ICMPEQ), Operands.INTS);
        }
        Operands operands =
                switch (before(jump).opcode()) {
                    case Opcodes.LCMP -> Operands.LONGS;
                    case Opcodes.FCMPL, Opcodes.FCMPG, Opcodes.DCMPL, Opcodes.DCMPG ->
                            Operands.FLOATS;
                    default -> Operands.ZERO_OR_BOOLEAN;
                };
        return new Condition(RELATIONS.get(opcode - Opcodes.IFEQ), operands);
    }

    /** The instruction that leads to the jump: for longs and floats, the one that compares them. */
    static Site before(Site jump) {
        return jump.at(
                Objects.requireNonNullElse(
                        Instructions.previous(jump.instruction()), jump.instruction()));
    }
}
