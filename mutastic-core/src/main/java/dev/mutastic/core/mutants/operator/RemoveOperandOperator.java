package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** Forgets a term, a factor, a divisor or a shift. */
final class RemoveOperandOperator extends BuiltInOperator {
    RemoveOperandOperator() {
        super(
                "mutastic/remove-operand",
                "Takes away the effect of the right operand of a sum, product, division or shift.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        int opcode = site.opcode();
        if (opcode >= Opcodes.IADD && opcode <= Opcodes.DDIV) {
            int kind = (opcode - Opcodes.IADD) % 4;
            return Swaps.neutralise(
                    site, NumberLiterals.ofKind(kind, opcode < Opcodes.IMUL ? 0 : 1));
        }
        return opcode >= Opcodes.ISHL && opcode <= Opcodes.LUSHR
                ? Swaps.neutralise(site, 0)
                : List.of();
    }
}
