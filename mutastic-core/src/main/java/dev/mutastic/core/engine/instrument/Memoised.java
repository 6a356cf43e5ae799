package dev.mutastic.core.engine.instrument;

import dev.mutastic.worker.agent.Memo;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes a static method of JUnit's, which takes a class or a member and up to two more objects, and
 * gives something that no caller changes, work out each answer once.
 */
final class Memoised extends MethodVisitor {
    private static final String SUPPORT = "org.junit.platform.commons.util.";
    private static final String MEMO = Bridges.to(Memo.class);
    private static final String QUESTION = "Ljava/lang/Object;".repeat(3) + "Ljava/lang/String;)";
    private static final String ELEMENT = "(Ljava/lang/reflect/AnnotatedElement;Ljava/lang/Class;)";

    /** Each class with the starts of its methods' names and descriptors. */
    static final Map<String, List<String>> METHODS =
            Map.of(
                    SUPPORT + "AnnotationUtils",
                    List.of(
                            "findAnnotatedMethods(Ljava/lang/Class;Ljava/lang/Class;L",
                            "findAnnotation" + ELEMENT,
                            "findRepeatableAnnotations" + ELEMENT),
                    SUPPORT + "ReflectionUtils",
                    List.of(
                            "findMethod(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;)",
                            "findAllMethodsInHierarchy(Ljava/lang/Class;L"),
                    "org.junit.internal.MethodSorter",
                    List.of("getDeclaredMethods(Ljava/lang/Class;)"));

    private final int parameters;
    private final boolean frames;
    private final String name;
    private final Type answer;

    Memoised(MethodVisitor next, String name, String descriptor, boolean frames) {
        super(Opcodes.ASM9, next);
        this.frames = frames;
        this.name = name;
        this.answer = Type.getReturnType(descriptor);
        this.parameters = Type.getArgumentCount(descriptor);
    }

    static boolean suits(String owner, int access, String name, String descriptor) {
        return METHODS.getOrDefault(owner, List.of()).stream()
                        .anyMatch((name + descriptor)::startsWith)
                && Type.getArgumentCount(descriptor) <= 3
                && (access & Opcodes.ACC_STATIC) != 0;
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
        if (frames) {
            visitFrame(Opcodes.F_SAME1, 0, null, 1, new Object[] {"java/lang/Object"});
        }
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
            if (parameter < parameters) {
                visitVarInsn(Opcodes.ALOAD, parameter);
            } else {
                super.visitInsn(Opcodes.ACONST_NULL);
            }
        }
        visitLdcInsn(name);
        visitMethodInsn(Opcodes.INVOKESTATIC, MEMO, method, descriptor, false);
    }
}
