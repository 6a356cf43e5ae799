package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.Instructions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * The calls of a method whose body is one {@code return} of calls within calls. The last step gives
 * what it returns.
 *
 * @param steps a parameter is written as the result of a step below zero: the first as that of -1
 */
record HelperBody(Callee helper, List<ScriptStep> steps) {
    /** It equals no value of a script. */
    private static final Value THIS = new Value.ClassLiteral(Type.VOID_TYPE);

    /** None for any other method. */
    static Optional<HelperBody> of(Callee helper) {
        Map<Integer, Value> slots = new HashMap<>(Map.of(0, THIS));
        int slot = helper.is(Opcodes.ACC_STATIC) ? 0 : 1;
        for (int i = 0; i < helper.parameters().size(); i++) {
            slots.put(slot, new Value.ResultOf(-1 - i));
            slot += helper.parameters().get(i).getSize();
        }
        List<ScriptStep> steps = new ArrayList<>();
        Deque<Value> stack = new ArrayDeque<>();
        for (AbstractInsnNode at : Instructions.in(helper.method()).toList()) {
            if (at.getOpcode() == Opcodes.ARETURN) {
                return Optional.of(new HelperBody(helper, steps))
                        .filter(
                                body ->
                                        !steps.isEmpty()
                                                && stack.pop()
                                                        .equals(
                                                                new Value.ResultOf(
                                                                        steps.size() - 1)));
            } else if (at instanceof VarInsnNode load && load.getOpcode() <= Opcodes.ALOAD) {
                stack.push(slots.getOrDefault(load.var, THIS));
            } else if (at instanceof MethodInsnNode call
                    && (call.name.equals("<init>") || !call.desc.endsWith(")V"))) {
                call(call, stack, steps);
            } else if (!push(at, stack)) {
                break;
            }
        }
        return Optional.empty();
    }

    private static void call(MethodInsnNode call, Deque<Value> stack, List<ScriptStep> steps) {
        if (call.name.equals("valueOf")
                && SourceType.of(Type.getObjectType(call.owner)).unboxed().isPrimitive()
                && call.desc.charAt(1) != 'L') {
            return;
        }
        List<Value> arguments = new ArrayList<>();
        for (int i = 0; i < Type.getArgumentCount(call.desc); i++) {
            arguments.add(0, stack.pop());
        }
        Value receiver =
                call.getOpcode() == Opcodes.INVOKESTATIC || call.name.equals("<init>")
                        ? THIS
                        : stack.pop();
        steps.add(
                new ScriptStep(
                        Type.getObjectType(call.owner),
                        call.name,
                        call.desc,
                        receiver.equals(THIS) ? null : receiver,
                        arguments));
        stack.push(new Value.ResultOf(steps.size() - 1));
    }

    /** Says whether the instruction is one of those that make a value. */
    private static boolean push(AbstractInsnNode at, Deque<Value> stack) {
        Object constant = Instructions.constant(at);
        int opcode = at.getOpcode();
        if (constant != null) {
            stack.push(
                    constant instanceof Type type
                            ? new Value.ClassLiteral(type)
                            : new Value.Literal(constant));
        } else if (opcode == Opcodes.ACONST_NULL) {
            stack.push(Value.NULL);
        } else if (at instanceof FieldInsnNode field && opcode == Opcodes.GETSTATIC) {
            stack.push(
                    new Value.Constant(
                            Type.getObjectType(field.owner), field.name, Type.getType(field.desc)));
        } else if (at instanceof TypeInsnNode array && opcode == Opcodes.ANEWARRAY) {
            stack.pop();
            stack.push(
                    new Value.ArrayOf(
                            Type.getType("[" + Type.getObjectType(array.desc).getDescriptor()),
                            List.of()));
        } else if (opcode == Opcodes.AASTORE) {
            Value element = stack.pop();
            stack.pop();
            if (!(stack.pop() instanceof Value.ArrayOf array)) {
                return false;
            }
            stack.push(
                    new Value.ArrayOf(
                            array.type(),
                            Stream.concat(array.elements().stream(), Stream.of(element)).toList()));
        } else {
            // A constructor's call stands for its NEW and DUP.
            return opcode == Opcodes.NEW || opcode == Opcodes.DUP || opcode == Opcodes.CHECKCAST;
        }
        return true;
    }
}
