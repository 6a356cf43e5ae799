package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.mutants.bytecode.MethodEdits;
import dev.mutastic.worker.agent.ScriptSandbox;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Has the main code ask the worker before each call that a script must not make. */
final class GuardHooks {
    private GuardHooks() {}

    /** Whether the class, by its internal name, is one that instrumented code calls. */
    static boolean isOurs(String owner) {
        return owner.startsWith("java/mutastic/") || owner.startsWith("dev/mutastic/worker/");
    }

    static byte[] addTo(byte[] bytes, Predicate<AbstractInsnNode> guarded) {
        return MethodEdits.apply(
                bytes,
                (owner, method) -> {
                    for (AbstractInsnNode at : method.instructions.toArray()) {
                        boolean ours =
                                (at instanceof MethodInsnNode call && isOurs(call.owner))
                                        || (at instanceof FieldInsnNode field
                                                && isOurs(field.owner));
                        if (!ours && guarded.test(at)) {
                            method.instructions.insertBefore(
                                    at,
                                    new MethodInsnNode(
                                            Opcodes.INVOKESTATIC,
                                            Type.getInternalName(ScriptSandbox.class),
                                            "leaving",
                                            "()V"));
                        }
                    }
                });
    }
}
