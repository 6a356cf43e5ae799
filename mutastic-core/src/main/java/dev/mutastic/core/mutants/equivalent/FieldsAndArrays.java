package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.DeclaredField;
import dev.mutastic.core.mutants.equivalent.Symbol.Op;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;

/** Reads and writes memory for an {@link Evaluation}. To write what is there already is nothing. */
final class FieldsAndArrays {
    /** In the order of the opcodes that load and store elements. A byte may be a boolean. */
    private static final Type[] ELEMENTS = {
        Type.INT_TYPE,
        Type.LONG_TYPE,
        Type.FLOAT_TYPE,
        Type.DOUBLE_TYPE,
        Type.getType(Object.class),
        Type.BYTE_TYPE,
        Type.CHAR_TYPE,
        Type.SHORT_TYPE
    };

    private static final String BLANK = "blank array";

    private FieldsAndArrays() {}

    /**
     * @param holder {@link Symbol#NULL} for a static field
     */
    static Symbol read(Evaluation step, FieldInsnNode access, Symbol holder) {
        if (access.owner.equals("java/lang/Boolean") && access.desc.equals("Ljava/lang/Boolean;")) {
            return JdkCalls.box(
                    access.owner, access.name.equals("TRUE") ? Symbol.ONE : Symbol.ZERO);
        } else if (BigNumbers.isType(access.owner)
                && access.desc.equals("L" + access.owner + ";")) {
            return BigNumbers.constant(access.owner, access.name);
        }
        Type type = Type.getType(access.desc);
        DeclaredField declared = reach(step, access, holder);
        if (declared == null) {
            return Symbol.unknown(type);
        } else if (declared.has(Opcodes.ACC_FINAL) && !step.invocation.constructing()) {
            return step.invocation
                    .flows()
                    .finalField(declared.owner(), declared.field())
                    .read(step, declared.field(), holder);
        }
        return step.memory.read(
                declared.field(), holder, Symbol.ZERO, Sort.of(type), Range.of(type));
    }

    static void write(Evaluation step, FieldInsnNode access, Symbol holder, Symbol value) {
        DeclaredField declared = reach(step, access, holder);
        if (declared != null) {
            write(step, declared.field(), holder, Symbol.ZERO, Type.getType(access.desc), value);
        }
    }

    static Symbol length(Symbol array) {
        return Symbol.function(Sort.INT, "[].length", Range.SIZE, array);
    }

    static Symbol newArray(Evaluation step, Symbol length) {
        return made(step, Symbol.unknown(Sort.REFERENCE, Range.NOT_NULL), length);
    }

    /** The same, with 0 or null in each element. */
    static Symbol blankArray(Evaluation step, Symbol length) {
        return made(
                step,
                Symbol.make(Op.UNKNOWN, Sort.REFERENCE, BLANK, Range.NOT_NULL, elements(step)),
                length);
    }

    /** Whether the value is what the array was made with, and no array was written since. */
    static boolean holdsOnly(Evaluation step, Symbol array, Symbol value) {
        boolean blank =
                value.sort == Sort.REFERENCE || value.sort.isWhole()
                        ? value.bounds.is(0)
                        : value.name.equals(0.0) || value.name.equals(0.0f);
        return blank
                && array.name.equals(BLANK)
                && array.arity() == 1
                && array.argument(0).equals(elements(step));
    }

    /** Is the same for as long as no element of any array is written. */
    private static Symbol elements(Evaluation step) {
        return step.memory.read(Memory.ELEMENTS, Symbol.NULL, Symbol.ZERO, Sort.INT, Range.INT);
    }

    private static Symbol made(Evaluation step, Symbol array, Symbol length) {
        step.notice();
        step.facts = step.facts.with(length(array), Order.EQUAL, length);
        return array;
    }

    static Symbol readElement(Evaluation step, int kind, Symbol array, Symbol index) {
        step.requireObject(array);
        step.requireIndex(index, length(array));
        Type type = ELEMENTS[kind];
        return step.memory.read(Memory.ELEMENTS, array, index, Sort.of(type), Range.of(type));
    }

    static void writeElement(Evaluation step, int kind, Symbol array, Symbol index, Symbol value) {
        step.requireObject(array);
        step.requireIndex(index, length(array));
        write(step, Memory.ELEMENTS, array, index, ELEMENTS[kind], value);
    }

    private static void write(
            Evaluation step, Object place, Symbol holder, Symbol index, Type type, Symbol value) {
        Symbol old = step.memory.read(place, holder, index, Sort.of(type), Range.of(type));
        if (step.facts.areSame(old, value)) {
            step.note = "what is stored is there already";
        } else {
            step.notice();
            step.memory = step.memory.write(place, holder, index, value);
        }
    }

    /** Null if another thread may be meant to change the field, or it is not the module's. */
    private static @Nullable DeclaredField reach(
            Evaluation step, FieldInsnNode access, Symbol holder) {
        boolean isStatic = access.getOpcode() <= Opcodes.PUTSTATIC;
        if (!isStatic) {
            step.requireObject(holder);
        }
        DeclaredField declared = DeclaredField.of(step.invocation.owner(), access);
        if (declared == null || declared.has(Opcodes.ACC_VOLATILE)) {
            step.forget();
            return null;
        } else if (isStatic) {
            ModuleCalls.initialise(step, declared.owner());
        }
        return declared;
    }
}
