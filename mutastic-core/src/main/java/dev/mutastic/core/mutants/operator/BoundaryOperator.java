package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;

/** Moves a comparison's boundary by one: the classic off-by-one. */
final class BoundaryOperator extends BuiltInOperator {
    BoundaryOperator() {
        super("mutastic/boundary", "Moves the boundary of a comparison.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        return switch (site.opcode()) {
            case Opcodes.IFLT -> move(site, Opcodes.IFLE);
            case Opcodes.IFLE -> move(site, Opcodes.IFLT);
            case Opcodes.IFGT -> move(site, Opcodes.IFGE);
            case Opcodes.IFGE -> move(site, Opcodes.IFGT);
            case Opcodes.IF_ICMPLT -> move(site, Opcodes.IF_ICMPLE);
            case Opcodes.IF_ICMPLE -> move(site, Opcodes.IF_ICMPLT);
            case Opcodes.IF_ICMPGT -> move(site, Opcodes.IF_ICMPGE);
            case Opcodes.IF_ICMPGE -> move(site, Opcodes.IF_ICMPGT);
            default -> List.of();
        };
    }

    private static List<Change> move(Site site, int opcode) {
        Wording wording =
                new Wording("the comparison's boundary moves", new SourceChange.MoveBoundary());
        return List.of(Change.ofOpcode("move", site, opcode, new Infection.Jump(opcode), wording));
    }
}
