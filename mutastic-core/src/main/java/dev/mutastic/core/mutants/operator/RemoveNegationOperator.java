package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Drops the minus of {@code -x}. */
final class RemoveNegationOperator extends BuiltInOperator {
    private static final Wording WORDING =
            new Wording("the minus sign is removed", new SourceChange.RemovePrefix("-"));

    RemoveNegationOperator() {
        super("mutastic/remove-negation", "Removes the minus sign in front of a value.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        return switch (site.opcode()) {
            case Opcodes.INEG -> remove(site, new Infection.UnlessTopIs(Type.INT_TYPE, 0));
            case Opcodes.LNEG -> remove(site, new Infection.UnlessTopIs(Type.LONG_TYPE, 0L));
            // Even zero has a sign here.
            case Opcodes.FNEG, Opcodes.DNEG -> remove(site, Infection.ALWAYS);
            default -> List.of();
        };
    }

    private static List<Change> remove(Site site, Infection infection) {
        return List.of(Change.ofOpcode("remove", site, Opcodes.NOP, infection, WORDING));
    }
}
