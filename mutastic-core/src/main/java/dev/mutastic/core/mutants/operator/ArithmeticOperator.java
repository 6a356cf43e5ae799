package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;

/** Swaps an arithmetic, bitwise or shift operator for its counterpart. */
final class ArithmeticOperator extends BuiltInOperator {
    private record Swap(int opcode, String from, String to) {}

    private static final Map<Integer, Swap> SWAPS = new HashMap<>();

    static {
        // The opcodes of one operator run int, long, float, double.
        for (int type = 0; type < 4; type++) {
            SWAPS.put(Opcodes.IADD + type, new Swap(Opcodes.ISUB + type, "+", "-"));
            SWAPS.put(Opcodes.ISUB + type, new Swap(Opcodes.IADD + type, "-", "+"));
            SWAPS.put(Opcodes.IMUL + type, new Swap(Opcodes.IDIV + type, "*", "/"));
            SWAPS.put(Opcodes.IDIV + type, new Swap(Opcodes.IMUL + type, "/", "*"));
            SWAPS.put(Opcodes.IREM + type, new Swap(Opcodes.IMUL + type, "%", "*"));
        }
        for (int type = 0; type < 2; type++) {
            SWAPS.put(Opcodes.IAND + type, new Swap(Opcodes.IOR + type, "&", "|"));
            SWAPS.put(Opcodes.IOR + type, new Swap(Opcodes.IAND + type, "|", "&"));
            SWAPS.put(Opcodes.IXOR + type, new Swap(Opcodes.IAND + type, "^", "&"));
            SWAPS.put(Opcodes.ISHL + type, new Swap(Opcodes.ISHR + type, "<<", ">>"));
            SWAPS.put(Opcodes.ISHR + type, new Swap(Opcodes.ISHL + type, ">>", "<<"));
            SWAPS.put(Opcodes.IUSHR + type, new Swap(Opcodes.ISHL + type, ">>>", "<<"));
        }
    }

    ArithmeticOperator() {
        super("mutastic/arithmetic", "Swaps an arithmetic, bitwise or shift operator for another.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        Swap swap = SWAPS.get(site.opcode());
        if (swap == null) {
            return List.of();
        }
        if (!Swaps.isComplement(site)) {
            return Swaps.of(site, swap.from(), swap.to(), swap.opcode());
        }
        // Its x ^ -1 becomes x & -1, which is x.
        Wording wording = new Wording("`~` is removed", new SourceChange.RemovePrefix("~"));
        return List.of(
                Change.ofOpcode(
                        swap.to(),
                        site,
                        swap.opcode(),
                        new Infection.Arithmetic(swap.opcode()),
                        wording));
    }
}
