package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;

/** Forgets to set an element of an array. */
final class RemoveArrayWriteOperator extends BuiltInOperator {
    private static final Wording WORDING =
            new Wording("the element is not set", new SourceChange.RemoveWrite("", false));

    RemoveArrayWriteOperator() {
        super("mutastic/remove-array-write", "Removes an assignment to an element of an array.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        if (!Instructions.writesElement(site.opcode())
                || Writes.passesValueOn(site)
                || !isPlainAssignment(site)) {
            return List.of();
        }
        boolean wide = site.opcode() == Opcodes.LASTORE || site.opcode() == Opcodes.DASTORE;
        List<AbstractInsnNode> code =
                List.of(
                        new InsnNode(wide ? Opcodes.POP2 : Opcodes.POP),
                        new InsnNode(Opcodes.POP2));
        return List.of(Change.of("remove", site, code, Infection.ALWAYS, "NOP", WORDING));
    }

    /** An initialiser or varargs fill a new array, and {@code a[i] += 2} takes its array twice. */
    private static boolean isPlainAssignment(Site site) {
        List<List<AbstractInsnNode>> operands = site.flow().operands(site.instruction());
        return !operands.isEmpty()
                && operands.get(0).stream()
                        .allMatch(
                                array ->
                                        array.getOpcode() != Opcodes.NEWARRAY
                                                && array.getOpcode() != Opcodes.ANEWARRAY
                                                && site.flow().users(array).size() == 1);
    }
}
