package dev.mutastic.core.mutants.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Which instructions of a method make the values that others use. Stack shuffles are unseen. */
public final class DataFlow {
    /** Stands for the store that gave a parameter its value. */
    private static final AbstractInsnNode CALLER = new InsnNode(Opcodes.NOP);

    private final InsnList code;
    private final Map<AbstractInsnNode, List<? extends SourceValue>> inputs =
            new IdentityHashMap<>();
    private final Map<AbstractInsnNode, List<AbstractInsnNode>> users = new IdentityHashMap<>();

    public DataFlow(String owner, MethodNode method) throws AnalyzerException {
        code = method.instructions;
        new Analyzer<>(new Recorder()).analyze(owner, method);
        for (AbstractInsnNode user : code) {
            for (SourceValue value : inputs.getOrDefault(user, List.of())) {
                for (AbstractInsnNode maker : value.insns) {
                    users.computeIfAbsent(maker, key -> new ArrayList<>(2)).add(user);
                }
            }
        }
    }

    /**
     * For each operand, the instructions that may have made it, in code order: several after {@code
     * a ? b : c}. A load's one operand is made by the stores that reach it.
     */
    public List<List<AbstractInsnNode>> operands(AbstractInsnNode instruction) {
        List<List<AbstractInsnNode>> operands = new ArrayList<>();
        for (SourceValue value : inputs.getOrDefault(instruction, List.of())) {
            List<AbstractInsnNode> makers = new ArrayList<>(value.insns);
            if (makers.size() > 1) {
                makers.sort(Comparator.comparingInt(code::indexOf));
            }
            operands.add(makers);
        }
        return operands;
    }

    /** The same, looking through local variables and casts. A parameter has no source. */
    public List<Set<AbstractInsnNode>> sources(AbstractInsnNode instruction) {
        return inputs.getOrDefault(instruction, List.of()).stream().map(this::sourcesOf).toList();
    }

    private Set<AbstractInsnNode> sourcesOf(SourceValue value) {
        Set<AbstractInsnNode> found = new LinkedHashSet<>();
        Deque<AbstractInsnNode> open = new ArrayDeque<>(value.insns);
        while (!open.isEmpty()) {
            AbstractInsnNode maker = open.pop();
            if (found.add(maker) && passesOn(maker)) {
                inputs.getOrDefault(maker, List.of()).forEach(input -> open.addAll(input.insns));
            }
        }
        found.removeIf(maker -> maker == CALLER || passesOn(maker));
        return found;
    }

    private static boolean passesOn(AbstractInsnNode maker) {
        return maker instanceof VarInsnNode || maker.getOpcode() == Opcodes.CHECKCAST;
    }

    /** The instructions that take what this one makes, in code order. */
    public List<AbstractInsnNode> users(AbstractInsnNode instruction) {
        return users.getOrDefault(instruction, List.of());
    }

    /**
     * Whether the first operand is on every path made by an instruction that passes the test,
     * looking through local variables and casts.
     */
    public boolean alwaysTakes(AbstractInsnNode instruction, Predicate<AbstractInsnNode> test) {
        return alwaysTakes(instruction, test, new HashSet<>());
    }

    private boolean alwaysTakes(
            AbstractInsnNode user, Predicate<AbstractInsnNode> test, Set<AbstractInsnNode> seen) {
        List<? extends SourceValue> values = inputs.getOrDefault(user, List.of());
        if (values.isEmpty() || values.get(0).insns.isEmpty()) {
            return false;
        }
        for (AbstractInsnNode maker : values.get(0).insns) {
            if (seen.add(maker)
                    && !(passesOn(maker) ? alwaysTakes(maker, test, seen) : test.test(maker))) {
                return false;
            }
        }
        return true;
    }

    /** An instruction is last interpreted with all that can reach it, so the last record holds. */
    private final class Recorder extends SourceInterpreter {
        Recorder() {
            super(Opcodes.ASM9);
        }

        /** Most locals are untouched by most loops, and ASM would compare all their sources. */
        @Override
        public SourceValue merge(SourceValue one, SourceValue other) {
            return one == other ? one : super.merge(one, other);
        }

        @Override
        public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
            return new SourceValue(type.getSize(), CALLER);
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            if (!(instruction instanceof VarInsnNode)) {
                return value;
            }
            inputs.put(instruction, List.of(value));
            return super.copyOperation(instruction, value);
        }

        @Override
        public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
            inputs.put(instruction, List.of(value));
            return super.unaryOperation(instruction, value);
        }

        @Override
        public SourceValue binaryOperation(
                AbstractInsnNode instruction, SourceValue a, SourceValue b) {
            inputs.put(instruction, List.of(a, b));
            return super.binaryOperation(instruction, a, b);
        }

        @Override
        public SourceValue ternaryOperation(
                AbstractInsnNode instruction, SourceValue a, SourceValue b, SourceValue c) {
            inputs.put(instruction, List.of(a, b, c));
            return super.ternaryOperation(instruction, a, b, c);
        }

        @Override
        public SourceValue naryOperation(
                AbstractInsnNode instruction, List<? extends SourceValue> values) {
            inputs.put(instruction, values);
            return super.naryOperation(instruction, values);
        }
    }
}
