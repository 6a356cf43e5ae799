package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;

/** What the operators share that put one binary operator in the place of another. */
final class Swaps {
    private Swaps() {}

    static List<Change> of(Site site, String from, String to, int opcode) {
        Wording wording =
                new Wording(
                        "`" + from + "` becomes `" + to + "`",
                        new SourceChange.SwapOperator(from, to));
        return List.of(
                Change.ofOpcode(to, site, opcode, new Infection.Arithmetic(opcode), wording));
    }

    /** The right operand, if it is a constant. */
    static @Nullable Number rightConstant(Site site) {
        return Instructions.constant(site.instruction().getPrevious()) instanceof Number number
                ? number
                : null;
    }

    /** {@code ~x} is compiled as {@code x ^ -1}. */
    static boolean isComplement(Site site) {
        Number mask = rightConstant(site);
        return (site.opcode() == Opcodes.IXOR || site.opcode() == Opcodes.LXOR)
                && mask != null
                && mask.longValue() == -1;
    }

    /** Puts a right operand that does nothing in place of the real one, unless it is that one. */
    static List<Change> neutralise(Site site, Number neutral) {
        if (neutral.equals(rightConstant(site))) {
            return List.of();
        }
        Type type = NumberLiterals.typeOf(neutral);
        return List.of(
                Change.of(
                        "right",
                        site,
                        List.of(
                                Instructions.pop(type),
                                new LdcInsnNode(neutral),
                                new InsnNode(site.opcode())),
                        new Infection.UnlessTopIs(type, neutral),
                        Instructions.name(site.opcode()) + " " + NumberLiterals.of(neutral),
                        new Wording(
                                "the right operand has no effect",
                                new SourceChange.DropOperand(NumberLiterals.of(neutral)))));
    }
}
