package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.DataFlow;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;

/** Questions about a write to a field or to an array's element. */
final class Writes {
    private Writes() {}

    /** Whether the assignment is part of a larger expression: {@code return cached = make();}. */
    static boolean passesValueOn(Site write) {
        int before = write.instruction().getPrevious().getOpcode();
        return before >= Opcodes.DUP && before <= Opcodes.DUP2_X2;
    }

    /** Whether it writes back the result of arithmetic on the old value, as {@code n++} does. */
    static boolean updates(Site write) {
        DataFlow flow = write.flow();
        List<List<AbstractInsnNode>> operands = flow.operands(write.instruction());
        if (operands.isEmpty()) {
            return false;
        }
        return operands.get(operands.size() - 1).stream()
                .filter(maker -> maker.getOpcode() >= Opcodes.IADD)
                .filter(maker -> maker.getOpcode() <= Opcodes.LXOR)
                .flatMap(maker -> flow.operands(maker).get(0).stream())
                .anyMatch(
                        old ->
                                old instanceof FieldInsnNode read
                                        && write.instruction() instanceof FieldInsnNode field
                                        && read.name.equals(field.name));
    }
}
