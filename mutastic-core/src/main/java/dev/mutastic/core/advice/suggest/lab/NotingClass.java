package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.advice.suggest.script.NotedCall;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.worker.lab.NotedCalls;
import dev.mutastic.worker.protocol.Noting;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Writes the subclass that stands, in the lab, for a test's anonymous class that takes calls down.
 */
final class NotingClass {
    private NotingClass() {}

    /** With the constructors that these scripts call. */
    static Noting of(NotedCall call, List<Script> scripts) {
        Noting noting = new Noting();
        noting.holder = call.holder().getDescriptor();
        noting.name = call.name();
        noting.shown = call.shown().stream().mapToInt(Integer::intValue).toArray();
        if (!call.inLambda()) {
            ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            out.visit(
                    Opcodes.V1_8,
                    Opcodes.ACC_PUBLIC,
                    "Noting",
                    null,
                    call.holder().getInternalName(),
                    null);
            scripts.stream()
                    .flatMap(script -> script.steps().stream())
                    .filter(call::isIn)
                    .map(ScriptStep::descriptor)
                    .distinct()
                    .forEach(
                            descriptor ->
                                    handOn(out, call.holder(), new Method("<init>", descriptor)));
            handOn(out, call.holder(), new Method(call.name(), call.descriptor()));
            noting.subclass = out.toByteArray();
        }
        return noting;
    }

    private static void handOn(ClassWriter out, Type parent, Method method) {
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_PUBLIC, method, null, null, out);
        if (!method.getName().equals("<init>")) {
            code.loadArgArray();
            code.invokeStatic(
                    Type.getType(NotedCalls.class), new Method("note", "([Ljava/lang/Object;)V"));
        }
        code.loadThis();
        code.loadArgs();
        code.visitMethodInsn(
                Opcodes.INVOKESPECIAL,
                parent.getInternalName(),
                method.getName(),
                method.getDescriptor(),
                false);
        code.returnValue();
        code.endMethod();
    }
}
