package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.worker.agent.ScriptSandbox;
import dev.mutastic.worker.agent.UsedLibraries;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Has the project's code ask the worker before each call that a script must not make, or may make
 * only if the tests do.
 *
 * @param tests the internal names of the project's classes other than the main ones
 */
record GuardHooks(LabClasses.Facts facts, Set<String> tests) {
    /** Whether the class, by its internal name, is one that instrumented code calls. */
    static boolean isOurs(String owner) {
        return owner.startsWith("java/mutastic/") || owner.startsWith("dev/mutastic/worker/");
    }

    void addToMain(MethodNode method) {
        for (AbstractInsnNode at : method.instructions.toArray()) {
            if (isGuarded(at) && facts.stopsScripts(at)) {
                guard(method, at, facts.libraryOf(at));
            }
        }
    }

    /** Scripts call the tests' helpers, but no test and no set-up, which have annotations. */
    void addToTest(MethodNode method) {
        if (method.visibleAnnotations != null) {
            return;
        }
        for (AbstractInsnNode at : method.instructions.toArray()) {
            Optional<String> library = isGuarded(at) ? facts.libraryOf(at) : Optional.empty();
            if (library.isPresent() || (isGuarded(at) && facts.stopsScripts(at))) {
                guard(method, at, library);
            }
        }
    }

    private boolean isGuarded(AbstractInsnNode at) {
        String owner = "";
        if (at instanceof MethodInsnNode call) {
            owner = call.owner;
        } else if (at instanceof FieldInsnNode field) {
            owner = field.owner;
        } else if (at instanceof TypeInsnNode) {
            // Its constructor is guarded, and a frame may name the new object by this very place.
            return false;
        }
        return !isOurs(owner) && !tests.contains(owner);
    }

    private static void guard(MethodNode method, AbstractInsnNode at, Optional<String> library) {
        InsnList code = new InsnList();
        if (library.isPresent()) {
            code.add(new LdcInsnNode(library.get()));
            code.add(hook(UsedLibraries.class, "entering", "(Ljava/lang/String;)V"));
        } else {
            code.add(hook(ScriptSandbox.class, "leaving", "()V"));
        }
        method.instructions.insertBefore(at, code);
    }

    private static MethodInsnNode hook(Class<?> owner, String name, String descriptor) {
        return new MethodInsnNode(
                Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor);
    }
}
