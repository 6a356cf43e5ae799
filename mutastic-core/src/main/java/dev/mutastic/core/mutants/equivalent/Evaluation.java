package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.equivalent.Symbol.Op;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.Interpreter;

/**
 * Runs one instruction on symbols. It is <em>noticeable</em> if it may do more than work out a
 * value: write, throw, allocate, return, or run code that is not known.
 */
final class Evaluation extends Interpreter<Symbol> {
    /**
     * In the order of the opcodes from {@code IADD}, four each, and from {@code ISHL}, two each.
     */
    private static final Op[] ARITHMETIC = {
        Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE, Op.REMAINDER
    };

    private static final Op[] BITWISE = {
        Op.SHIFT_LEFT, Op.SHIFT_RIGHT, Op.SHIFT_UNSIGNED, Op.AND, Op.OR, Op.XOR
    };

    /** What the opcodes from {@code I2L} to {@code D2F} give. */
    private static final String CONVERTED = "JFDIFDIJDIJF";

    private static final Symbol[] NO_OPERANDS = {};

    final Invocation invocation;
    Facts facts;
    Memory memory;

    /** Why a call did nothing, in words. */
    @Nullable String note;

    private final Frame<Symbol> frame;
    private Symbol[] operands = NO_OPERANDS;
    private boolean noticeable;
    private boolean completes = true;

    private Evaluation(Invocation invocation, PathState before) {
        super(Opcodes.ASM9);
        this.invocation = invocation;
        this.frame = new Frame<>(before.frame());
        this.facts = before.facts();
        this.memory = before.memory();
    }

    /** For any instruction but a branch. */
    static Evaluation of(Invocation invocation, AbstractInsnNode instruction, PathState before) {
        Evaluation step = new Evaluation(invocation, before);
        try {
            step.frame.execute(instruction, step);
        } catch (AnalyzerException e) {
            throw new IllegalStateException(e);
        }
        if (!Instructions.fallsThrough(instruction.getOpcode())) {
            step.fail();
        }
        return step;
    }

    boolean isNoticeable() {
        return noticeable;
    }

    /** False if it always throws or returns. */
    boolean completes() {
        return completes;
    }

    PathState after() {
        return new PathState(frame, facts, memory);
    }

    /** What it took from the stack, if it is noticeable. */
    Symbol[] operands() {
        return operands;
    }

    void notice() {
        noticeable = true;
    }

    void fail() {
        noticeable = true;
        completes = false;
    }

    /** Any code may have run. */
    void forget() {
        noticeable = true;
        memory = new Memory();
    }

    /** The instruction throws unless this holds. */
    void require(Symbol a, int order, Symbol b) {
        Facts passed = facts.assume(a, order, b);
        if (passed == null) {
            fail();
        } else if (passed != facts) {
            noticeable = true;
            facts = passed;
        }
    }

    void requireObject(Symbol reference) {
        if (!reference.bounds.is(1)) {
            require(reference, Order.UNEQUAL, Symbol.NULL);
        }
    }

    void requireIndex(Symbol index, Symbol length) {
        require(index, Order.AT_LEAST, Symbol.ZERO);
        require(index, Order.LESS, length);
    }

    /** Working the value out is noticeable the first time, as it may throw or load something. */
    Symbol once(Symbol value) {
        require(Symbol.function(Sort.INT, "done", Range.BIT, value), Order.UNEQUAL, Symbol.ZERO);
        return value;
    }

    @Override
    public Symbol newValue(@Nullable Type type) {
        return Symbol.UNSET;
    }

    @Override
    public Symbol newOperation(AbstractInsnNode instruction) {
        Object constant = Instructions.constant(instruction);
        if (constant instanceof Number || constant instanceof String) {
            return Symbol.constant(constant);
        } else if (instruction instanceof FieldInsnNode field) {
            return FieldsAndArrays.read(this, field, Symbol.NULL);
        } else if (instruction.getOpcode() == Opcodes.ACONST_NULL) {
            return Symbol.NULL;
        }
        forget();
        if (instruction instanceof TypeInsnNode type) {
            return Symbol.make(Op.NEW, Sort.REFERENCE, type.desc, Range.NOT_NULL);
        }
        return constant instanceof ConstantDynamic dynamic
                ? Symbol.unknown(Type.getType(dynamic.getDescriptor()))
                : Symbol.unknown(Sort.REFERENCE, Range.NOT_NULL);
    }

    @Override
    public Symbol copyOperation(AbstractInsnNode instruction, Symbol value) {
        if (value == Symbol.UNSET) {
            throw new IllegalStateException("A local is read before it is set");
        }
        return instruction.getOpcode() == Opcodes.ALOAD ? facts.alias(value) : value;
    }

    @Override
    public Symbol unaryOperation(AbstractInsnNode instruction, Symbol value) {
        operands = new Symbol[] {value};
        int opcode = instruction.getOpcode();
        if (instruction instanceof IincInsnNode step) {
            return value == Symbol.UNSET
                    ? value
                    : WholeArithmetic.of(Op.ADD, value, Symbol.whole(Sort.INT, step.incr), facts);
        }
        switch (opcode) {
            case Opcodes.INEG, Opcodes.LNEG -> {
                return WholeArithmetic.negated(value, facts);
            }
            case Opcodes.I2L, Opcodes.L2I, Opcodes.I2B, Opcodes.I2C, Opcodes.I2S -> {
                return WholeArithmetic.converted(opcode, value, facts);
            }
            case Opcodes.GETFIELD -> {
                return FieldsAndArrays.read(this, (FieldInsnNode) instruction, value);
            }
            case Opcodes.NEWARRAY, Opcodes.ANEWARRAY -> {
                require(value, Order.AT_LEAST, Symbol.ZERO);
                return FieldsAndArrays.blankArray(this, value);
            }
            case Opcodes.ARRAYLENGTH -> {
                requireObject(value);
                return FieldsAndArrays.length(value);
            }
            case Opcodes.INSTANCEOF -> {
                return isInstance(value, ((TypeInsnNode) instruction).desc);
            }
            case Opcodes.PUTSTATIC ->
                    FieldsAndArrays.write(this, (FieldInsnNode) instruction, Symbol.NULL, value);
            case Opcodes.CHECKCAST -> cast(value, ((TypeInsnNode) instruction).desc);
            case Opcodes.MONITORENTER, Opcodes.MONITOREXIT -> forget();
            case Opcodes.FNEG, Opcodes.DNEG -> {
                return Floats.negated(value);
            }
            default -> {
                if (opcode <= Opcodes.D2F) {
                    int index = opcode - Opcodes.I2L;
                    Type type = Type.getType(CONVERTED.substring(index, index + 1));
                    return Floats.converted(Sort.of(type), value);
                }
            }
        }
        return value;
    }

    private Symbol isInstance(Symbol value, String type) {
        if (value.isAtom() && value.name.equals(type)) {
            return Symbol.ONE;
        }
        return facts.range(value).is(0)
                ? Symbol.ZERO
                : Symbol.function(Sort.INT, type, Range.BIT, value);
    }

    private void cast(Symbol value, String type) {
        if (!facts.range(value).is(0) && !facts.range(isInstance(value, type)).is(1)) {
            once(Symbol.function(Sort.REFERENCE, type, Range.BIT, value));
        }
    }

    @Override
    public Symbol binaryOperation(AbstractInsnNode instruction, Symbol a, Symbol b) {
        operands = new Symbol[] {a, b};
        int opcode = instruction.getOpcode();
        if (instruction instanceof FieldInsnNode field) {
            FieldsAndArrays.write(this, field, a, b);
            return b;
        } else if (opcode <= Opcodes.SALOAD) {
            return FieldsAndArrays.readElement(this, opcode - Opcodes.IALOAD, a, b);
        } else if (opcode == Opcodes.LCMP) {
            return WholeArithmetic.compared(a, b);
        } else if (opcode > Opcodes.LCMP) {
            return Floats.compared(opcode, a, b);
        }
        Op op =
                opcode < Opcodes.ISHL
                        ? ARITHMETIC[(opcode - Opcodes.IADD) / 4]
                        : BITWISE[(opcode - Opcodes.ISHL) / 2];
        if (!a.sort.isWhole()) {
            return Floats.of(op, a, b, facts);
        } else if (op == Op.DIVIDE && WholeArithmetic.isUnit(b, facts)) {
            note = b.isConstant() ? null : "the right operand is always 1 or -1";
            return WholeArithmetic.of(Op.MULTIPLY, a, b, facts);
        } else if (op == Op.DIVIDE || op == Op.REMAINDER) {
            require(b, Order.UNEQUAL, Symbol.whole(b.sort, 0));
        }
        return WholeArithmetic.of(op, a, b, facts);
    }

    @Override
    public Symbol ternaryOperation(
            AbstractInsnNode instruction, Symbol array, Symbol index, Symbol value) {
        operands = new Symbol[] {array, index, value};
        FieldsAndArrays.writeElement(
                this, instruction.getOpcode() - Opcodes.IASTORE, array, index, value);
        return value;
    }

    @Override
    public Symbol naryOperation(AbstractInsnNode instruction, List<? extends Symbol> values) {
        operands = values.toArray(NO_OPERANDS);
        if (instruction instanceof MethodInsnNode call) {
            Symbol idle =
                    invocation.trusts(Trust.CUSTOM) ? IdleCalls.result(this, call, operands) : null;
            if (idle != null) {
                return idle;
            } else if (call.getOpcode() != Opcodes.INVOKESTATIC) {
                requireObject(operands[0]);
            }
            Symbol known = JdkCalls.result(this, call, operands);
            return known != null ? known : ModuleCalls.result(this, call, operands);
        }
        forget();
        if (instruction instanceof InvokeDynamicInsnNode call
                && Instructions.lambdaBody(call) == null
                && !call.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory")) {
            return Symbol.unknown(Type.getReturnType(call.desc));
        }
        return Symbol.unknown(Sort.REFERENCE, Range.NOT_NULL);
    }

    @Override
    public void returnOperation(AbstractInsnNode instruction, Symbol value, Symbol expected) {}

    @Override
    public Symbol merge(Symbol one, Symbol other) {
        throw new UnsupportedOperationException("PathState merges frames");
    }
}
