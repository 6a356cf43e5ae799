package dev.mutastic.core.engine.instrument;

import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A call from a method of the JDK to the worker's agent.
 *
 * @param signature how the method's name and descriptor begin
 * @param target the agent's class, which needs a {@linkplain Bridges bridge}
 * @param locals what the agent is given as the method starts. With none, it is given the method's
 *     result as it returns, or else the object that it was called on. What the agent returns
 *     replaces the first of them, or the result.
 */
record Hook(
        String owner,
        String signature,
        Class<?> target,
        String method,
        String descriptor,
        List<Integer> locals) {
    static Hook of(String owner, String signature, Class<?> target, String method, int... locals) {
        String descriptor =
                Arrays.stream(target.getDeclaredMethods())
                        .filter(candidate -> candidate.getName().equals(method))
                        .map(Type::getMethodDescriptor)
                        .findFirst()
                        .orElseThrow();
        return new Hook(
                owner,
                signature,
                target,
                method,
                descriptor,
                Arrays.stream(locals).boxed().toList());
    }

    boolean isAtReturn() {
        return locals.size() < Type.getArgumentCount(descriptor);
    }

    boolean answers() {
        return !descriptor.endsWith("V");
    }

    void call(MethodVisitor code) {
        code.visitMethodInsn(Opcodes.INVOKESTATIC, Bridges.to(target), method, descriptor, false);
        if (answers() && !isAtReturn()) {
            code.visitVarInsn(Opcodes.ASTORE, locals.get(0));
        }
    }
}
