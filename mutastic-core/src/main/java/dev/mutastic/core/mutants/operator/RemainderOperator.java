package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** Mixes up the quotient and the remainder of whole numbers. */
final class RemainderOperator extends BuiltInOperator {
    RemainderOperator() {
        super("mutastic/remainder", "Swaps the quotient and the remainder of whole numbers.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        return switch (site.opcode()) {
            case Opcodes.IDIV -> Swaps.of(site, "/", "%", Opcodes.IREM);
            case Opcodes.LDIV -> Swaps.of(site, "/", "%", Opcodes.LREM);
            case Opcodes.IREM -> Swaps.of(site, "%", "/", Opcodes.IDIV);
            case Opcodes.LREM -> Swaps.of(site, "%", "/", Opcodes.LDIV);
            default -> List.of();
        };
    }
}
