package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** Mixes up the two shifts to the right, which differ only for negative numbers. */
final class ShiftSignOperator extends BuiltInOperator {
    ShiftSignOperator() {
        super("mutastic/shift-sign", "Swaps the signed and the unsigned shift to the right.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        return switch (site.opcode()) {
            case Opcodes.ISHR -> Swaps.of(site, ">>", ">>>", Opcodes.IUSHR);
            case Opcodes.LSHR -> Swaps.of(site, ">>", ">>>", Opcodes.LUSHR);
            case Opcodes.IUSHR -> Swaps.of(site, ">>>", ">>", Opcodes.ISHR);
            case Opcodes.LUSHR -> Swaps.of(site, ">>>", ">>", Opcodes.LSHR);
            default -> List.of();
        };
    }
}
