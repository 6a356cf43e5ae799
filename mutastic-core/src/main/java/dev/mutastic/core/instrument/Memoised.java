package dev.mutastic.core.instrument;

import dev.mutastic.worker.agent.Memo;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes a static method of JUnit's, which takes a class and two more objects and gives something
 * that cannot be changed, work out each answer once.
 */
final class Memoised extends MethodVisitor {
    private static final String SUPPORT = "org.junit.platform.commons.util.";
    private static final String MEMO = Bridges.to(Memo.class);
    private static final String QUESTION =
            "Ljava/lang/Class;Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/String;)";

    /** Each class with the start of its method's name and descriptor. */
    static final Map<String, String> METHODS =
            Map.of(
                    SUPPORT + "AnnotationUtils",
                    "findAnnotatedMethods(Ljava/lang/Class;Ljava/lang/Class;L",
                    SUPPORT + "ReflectionUtils",
                    "findMethod(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;)");

    private final String name;
    private final Type answer;

    Memoised(MethodVisitor next, String name, String descriptor) {
        super(Opcodes.ASM9, next);
        this.name = name;
        this.answer = Type.getReturnType(descriptor);
    }

    @Override
    public void visitCode() {
        super.visitCode();
        Label unknown = new Label();
        call("get", "(" + QUESTION + "Ljava/lang/Object;");
        super.visitInsn(Opcodes.DUP);
        visitJumpInsn(Opcodes.IFNULL, unknown);
        visitTypeInsn(Opcodes.CHECKCAST, answer.getInternalName());
        super.visitInsn(Opcodes.ARETURN);
        visitLabel(unknown);
        visitFrame(Opcodes.F_SAME1, 0, null, 1, new Object[] {"java/lang/Object"});
        super.visitInsn(Opcodes.POP);
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode == Opcodes.ARETURN) {
            super.visitInsn(Opcodes.DUP);
            call("put", "(Ljava/lang/Object;" + QUESTION + "V");
        }
        super.visitInsn(opcode);
    }

    @Override
    public void visitMaxs(int stack, int locals) {
        super.visitMaxs(stack + 5, locals);
    }

    private void call(String method, String descriptor) {
        for (int parameter = 0; parameter < 3; parameter++) {
            visitVarInsn(Opcodes.ALOAD, parameter);
        }
        visitLdcInsn(name);
        visitMethodInsn(Opcodes.INVOKESTATIC, MEMO, method, descriptor, false);
    }
}
