package dev.mutastic.core.mutants.operator;

import dev.mutastic.core.mutants.bytecode.Infection;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Returns an empty array. Only for primitives and strings: others may stand for a {@code T[]}. */
final class ReturnEmptyArrayOperator extends BuiltInOperator {
    /** In the order of the operands of {@code NEWARRAY}. */
    private static final List<String> PRIMITIVES =
            List.of("[Z", "[C", "[F", "[D", "[B", "[S", "[I", "[J");

    ReturnEmptyArrayOperator() {
        super("mutastic/return-empty-array", "Returns an empty array of primitives or strings.");
    }

    @Override
    public List<Change> changesAt(Site site) {
        if (site.opcode() != Opcodes.ARETURN) {
            return List.of();
        }
        Type type = Type.getReturnType(site.method().desc);
        int primitive = PRIMITIVES.indexOf(type.getDescriptor());
        if ((primitive < 0 && !type.equals(Type.getType(String[].class)))
                || site.flow().alwaysTakes(site.instruction(), ReturnEmptyArrayOperator::isEmpty)) {
            return List.of();
        }
        AbstractInsnNode make =
                primitive < 0
                        ? new TypeInsnNode(Opcodes.ANEWARRAY, "java/lang/String")
                        : new IntInsnNode(Opcodes.NEWARRAY, Opcodes.T_BOOLEAN + primitive);
        String element = primitive < 0 ? "String" : type.getElementType().getClassName();
        FixedValue value =
                new FixedValue(
                        "empty",
                        "new " + element + "[0]",
                        List.of(new InsnNode(Opcodes.ICONST_0), make),
                        Infection.ALWAYS);
        return List.of(ReturnValueOperator.returning(value, type, site));
    }

    private static boolean isEmpty(AbstractInsnNode maker) {
        return (maker.getOpcode() == Opcodes.NEWARRAY || maker.getOpcode() == Opcodes.ANEWARRAY)
                && maker.getPrevious().getOpcode() == Opcodes.ICONST_0;
    }
}
