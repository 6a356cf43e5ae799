package dev.mutastic.core.mutants.operator;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;

/** Numbers as Java and the JVM have them. */
final class NumberLiterals {
    private NumberLiterals() {}

    static Type typeOf(Number number) {
        if (number instanceof Long) {
            return Type.LONG_TYPE;
        } else if (number instanceof Float) {
            return Type.FLOAT_TYPE;
        }
        return number instanceof Double ? Type.DOUBLE_TYPE : Type.INT_TYPE;
    }

    static String of(Number number) {
        return number + (number instanceof Long ? "L" : number instanceof Float ? "f" : "");
    }

    /**
     * @param kind 0 to 3 for int, long, float and double, as the opcodes of one operator run
     */
    static Number ofKind(int kind, int value) {
        return List.<Number>of(value, (long) value, (float) value, (double) value).get(kind);
    }

    /** Pushes what a field of the type holds before it is written. */
    static AbstractInsnNode zero(Type type) {
        return new InsnNode(
                switch (type.getSort()) {
                    case Type.LONG -> Opcodes.LCONST_0;
                    case Type.FLOAT -> Opcodes.FCONST_0;
                    case Type.DOUBLE -> Opcodes.DCONST_0;
                    case Type.ARRAY, Type.OBJECT -> Opcodes.ACONST_NULL;
                    default -> Opcodes.ICONST_0;
                });
    }
}
