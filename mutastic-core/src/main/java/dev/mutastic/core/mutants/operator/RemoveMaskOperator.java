package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** Forgets a constant mask. Without a constant, the operands might be booleans. */
final class RemoveMaskOperator extends BuiltInOperator {
    RemoveMaskOperator() {
        super("mutastic/remove-mask", "Takes away the effect of a constant bit mask.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        int opcode = site.opcode();
        // Not xor: with a constant, it is mostly how `~` and Kotlin's `!` are compiled.
        boolean masks =
                opcode >= Opcodes.IAND
                        && opcode <= Opcodes.LOR
                        && Swaps.rightConstant(site) != null;
        return masks
                ? Swaps.neutralise(
                        site,
                        NumberLiterals.ofKind(
                                (opcode - Opcodes.IAND) % 2, opcode < Opcodes.IOR ? -1 : 0))
                : List.of();
    }
}
