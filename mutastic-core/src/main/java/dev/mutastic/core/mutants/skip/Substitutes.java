package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Reads what a change puts in place of its instruction. */
final class Substitutes {
    private Substitutes() {}

    /** The one instruction that takes the site's place; null if the change is any larger. */
    static @Nullable AbstractInsnNode single(Change change) {
        List<AbstractInsnNode> code = code(change);
        return code.size() == 1 ? code.get(0) : null;
    }

    /** Whether the instruction's operands are dropped, and nothing is done with them. */
    static boolean isRemoval(Change change) {
        List<AbstractInsnNode> code = code(change);
        return !code.isEmpty() && code.stream().allMatch(Substitutes::drops);
    }

    /** Whether the method returns at once, so that the change is to all of it. */
    static boolean emptiesMethod(Site site, Change change) {
        List<AbstractInsnNode> code = code(change);
        int last = code.isEmpty() ? Opcodes.NOP : code.get(code.size() - 1).getOpcode();
        return last >= Opcodes.IRETURN
                && last <= Opcodes.RETURN
                && Instructions.previous(site.instruction()) == null;
    }

    static boolean drops(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return opcode == Opcodes.POP || opcode == Opcodes.POP2 || opcode == Opcodes.NOP;
    }

    private static List<AbstractInsnNode> code(Change change) {
        return change.patches().size() == 1 ? change.patches().get(0).code() : List.of();
    }
}
