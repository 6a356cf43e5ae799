package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** Mixes up the inclusive and the exclusive or, which differ only where both bits are set. */
final class ExclusiveOrOperator extends BuiltInOperator {
    ExclusiveOrOperator() {
        super("mutastic/exclusive-or", "Swaps the inclusive and the exclusive or.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        if (Swaps.isComplement(site)) {
            return List.of();
        }
        return switch (site.opcode()) {
            case Opcodes.IOR -> Swaps.of(site, "|", "^", Opcodes.IXOR);
            case Opcodes.LOR -> Swaps.of(site, "|", "^", Opcodes.LXOR);
            case Opcodes.IXOR -> Swaps.of(site, "^", "|", Opcodes.IOR);
            case Opcodes.LXOR -> Swaps.of(site, "^", "|", Opcodes.LOR);
            default -> List.of();
        };
    }
}
