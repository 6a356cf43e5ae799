package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.LdcInsnNode;

/** Returns 1, which shows the tests that only ask whether a number is zero or positive. */
final class ReturnOneOperator extends BuiltInOperator {
    ReturnOneOperator() {
        super("mutastic/return-one", "Returns 1 instead of a number that was worked out.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        if (site.opcode() < Opcodes.IRETURN || site.opcode() > Opcodes.DRETURN) {
            return List.of();
        }
        Type type = Type.getReturnType(site.method().desc);
        if (type.getSort() < Type.BYTE
                || site.flow()
                        .alwaysTakes(
                                site.instruction(),
                                maker -> Instructions.constant(maker) != null)) {
            return List.of();
        }
        Number one = NumberLiterals.ofKind(site.opcode() - Opcodes.IRETURN, 1);
        FixedValue value =
                new FixedValue(
                        "one",
                        NumberLiterals.of(one),
                        List.of(new LdcInsnNode(one)),
                        new Infection.UnlessTopIs(type, one));
        return List.of(ReturnValueOperator.returning(value, type, site));
    }
}
