package dev.mutastic.core.advice.trace;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Which instructions of a method made the operands of each, looking through locals and copies. */
final class Operands extends SourceInterpreter {
    private final Map<AbstractInsnNode, List<SourceValue>> operands = new IdentityHashMap<>();

    private Operands() {
        super(Opcodes.ASM9);
    }

    static Operands in(ClassNode owner, MethodNode method) {
        Operands operands = new Operands();
        try {
            new Analyzer<>(operands).analyze(owner.name, method);
        } catch (AnalyzerException unreadable) {
            operands.operands.clear();
        }
        return operands;
    }

    /** A call's receiver comes first. */
    List<SourceValue> of(AbstractInsnNode at) {
        return operands.getOrDefault(at, List.of());
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode at, SourceValue value) {
        return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode at, SourceValue value) {
        operands.put(at, List.of(value));
        return at.getOpcode() == Opcodes.CHECKCAST ? value : super.unaryOperation(at, value);
    }

    @Override
    public SourceValue binaryOperation(AbstractInsnNode at, SourceValue left, SourceValue right) {
        operands.put(at, List.of(left, right));
        return super.binaryOperation(at, left, right);
    }

    @Override
    public SourceValue ternaryOperation(
            AbstractInsnNode at, SourceValue array, SourceValue index, SourceValue value) {
        operands.put(at, List.of(value));
        return super.ternaryOperation(at, array, index, value);
    }

    @Override
    public SourceValue naryOperation(AbstractInsnNode at, List<? extends SourceValue> values) {
        operands.put(at, List.copyOf(values));
        return super.naryOperation(at, values);
    }
}
