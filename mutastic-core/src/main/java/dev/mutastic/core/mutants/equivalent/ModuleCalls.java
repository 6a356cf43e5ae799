package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.equivalent.Symbol.Op;
import dev.mutastic.core.mutants.equivalent.Symbol.Sort;
import java.util.Arrays;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes a call that is not the JDK's for an {@link Evaluation}, by following small methods. */
final class ModuleCalls {
    private static final int DEEPEST = 2;

    private ModuleCalls() {}

    static Symbol result(Evaluation step, MethodInsnNode call, Symbol[] operands) {
        Invocation caller = step.invocation;
        CalledMethod callee =
                caller.trusts(Trust.HELPERS) ? CalledMethod.of(caller.owner(), call) : null;
        if (callee != null
                && caller.depth() < DEEPEST
                && !caller.changed().contains(callee.method())) {
            Blocks blocks = caller.flows().toFollow(callee, call);
            if (blocks != null) {
                return follow(step, callee, blocks, operands);
            }
            Symbol idle =
                    caller.isOfProof() ? IdleCallee.result(step, callee, call, operands) : null;
            if (idle != null) {
                return idle;
            }
        }
        step.forget();
        Type type = Type.getReturnType(call.desc);
        if (callee != null && callee.isComparisonOfValues()) {
            return Symbol.make(Op.UNKNOWN, Sort.INT, Symbol.TIE, Range.INT, operands);
        }
        return callee == null
                ? Symbol.unknown(type)
                : Symbol.unknown(Sort.of(type), caller.flows().resultOf(callee));
    }

    /** The first use of another class may run its initialiser. */
    static void initialise(Evaluation step, CompiledClass type) {
        if (type != step.invocation.owner() && mayHaveInitialiser(type)) {
            Facts before = step.facts;
            step.once(Symbol.function(Sort.REFERENCE, type, Range.BIT));
            if (step.facts != before) {
                step.forget();
            }
        }
    }

    private static boolean mayHaveInitialiser(CompiledClass type) {
        ClassNode node = type.node();
        return !"java/lang/Object".equals(node.superName)
                || !node.interfaces.isEmpty()
                || Methods.find(node, "<clinit>", "()V") != null;
    }

    private static Symbol follow(
            Evaluation step, CalledMethod callee, Blocks blocks, Symbol[] operands) {
        MethodNode method = callee.method();
        if (Methods.isStatic(method)) {
            initialise(step, callee.owner());
        }
        PathState entry = PathState.entering(method, operands, step.facts, step.memory);
        MethodFlow flow = MethodFlow.of(step.invocation.following(callee), blocks, entry);
        Type type = Type.getReturnType(method.desc);
        if (flow.exits.isEmpty()) {
            step.fail();
            return Symbol.unknown(type);
        }
        PathState exit = PathState.merged(flow.exits);
        step.facts = exit.facts();
        step.memory = exit.memory();
        if (flow.isNoticeable()) {
            step.notice();
        }
        if (type.getSort() == Type.VOID) {
            return Symbol.UNSET;
        }
        Symbol result = exit.peek(0);
        if (Arrays.asList(operands).contains(result)) {
            return result;
        } else if (Methods.isStatic(method)
                && (method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) == 0
                && type.getSort() != Type.BOOLEAN) {
            // It is more than a check, so a test may mock it.
            step.forget();
            return Symbol.unknown(type);
        } else if (flow.isNoticeable() || result.sources.isEmpty()) {
            return result;
        }
        // The same call gives the same again, whichever way it takes.
        Symbol[] inputs = Arrays.copyOf(operands, operands.length + 1);
        inputs[operands.length] = step.memory.version;
        return result.asFunction(method, inputs);
    }
}
