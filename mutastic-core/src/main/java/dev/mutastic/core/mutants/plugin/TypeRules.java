package dev.mutastic.core.mutants.plugin;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.SimpleVerifier;

/**
 * Which values may stand for which, as far as the module's classes and the JDK's tell. None of the
 * project's classes is loaded.
 */
final class TypeRules extends SimpleVerifier {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final Map<Object, BasicValue> SIMPLE =
            Map.of(
                    Opcodes.TOP, BasicValue.UNINITIALIZED_VALUE,
                    Opcodes.INTEGER, BasicValue.INT_VALUE,
                    Opcodes.LONG, BasicValue.LONG_VALUE,
                    Opcodes.FLOAT, BasicValue.FLOAT_VALUE,
                    Opcodes.DOUBLE, BasicValue.DOUBLE_VALUE,
                    Opcodes.NULL, new BasicValue(NULL_TYPE));

    private final CompiledClass owner;
    private final boolean strict;

    /** An object whose constructor has yet to run. It is like no other value. */
    static final class Unmade extends BasicValue {
        Unmade(Type type) {
            super(type);
        }

        @Override
        public boolean isReference() {
            return false;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return this == other;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(this);
        }
    }

    /**
     * @param strict false for code that is known to verify
     */
    TypeRules(CompiledClass owner, boolean strict) {
        super(Opcodes.ASM9, null, null, null, false);
        this.owner = owner;
        this.strict = strict;
    }

    /** The value in a slot of a stack map frame. */
    static BasicValue valueOf(Object slot) {
        return slot instanceof String name
                ? new BasicValue(Type.getObjectType(name))
                : SIMPLE.getOrDefault(slot, new Unmade(Type.getObjectType("uninitialised")));
    }

    @Override
    public BasicValue newOperation(AbstractInsnNode instruction) throws AnalyzerException {
        return instruction.getOpcode() == Opcodes.NEW
                ? new Unmade(Type.getObjectType(((TypeInsnNode) instruction).desc))
                : super.newOperation(instruction);
    }

    @Override
    protected boolean isSubTypeOf(BasicValue value, BasicValue expected) {
        return !strict || fits(value, expected);
    }

    boolean fits(BasicValue value, BasicValue expected) {
        if (expected.getType() == null) {
            return true;
        }
        if (value instanceof Unmade) {
            return value.equals(expected);
        }
        return !(expected instanceof Unmade)
                && value.getType() != null
                && fits(value.getType(), expected.getType());
    }

    private boolean fits(Type type, Type expected) {
        if (type.equals(expected)) {
            return true;
        }
        if (type.getSort() < Type.ARRAY || expected.getSort() < Type.ARRAY) {
            return false;
        }
        if (type.equals(NULL_TYPE) || expected.equals(OBJECT)) {
            return true;
        }
        if (type.getSort() == Type.ARRAY || expected.getSort() == Type.ARRAY) {
            return type.getSort() == expected.getSort() && fits(element(type), element(expected));
        }
        CompiledClass own = owner.neighbour(type.getInternalName());
        if (own != null) {
            return Stream.concat(
                            Stream.ofNullable(own.node().superName), own.node().interfaces.stream())
                    .anyMatch(parent -> fits(Type.getObjectType(parent), expected));
        }
        try {
            return inJdk(expected).isAssignableFrom(inJdk(type));
        } catch (ClassNotFoundException ofALibrary) {
            return false;
        }
    }

    private static Type element(Type array) {
        return Type.getType(array.getDescriptor().substring(1));
    }

    private static Class<?> inJdk(Type type) throws ClassNotFoundException {
        return Class.forName(type.getClassName(), false, ClassLoader.getPlatformClassLoader());
    }
}
