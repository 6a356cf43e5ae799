package dev.mutastic.core.mutants.skip.kotlin;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Knows the state machine that Kotlin weaves through a suspend function or lambda. */
final class Coroutines {
    private static final String SUSPENDED = "getCOROUTINE_SUSPENDED";
    private static final Pattern STATE = Pattern.compile("label|result|[A-Z]\\$\\d+");

    private Coroutines() {}

    static boolean suspends(MethodNode method) {
        return method.name.startsWith("invokeSuspend")
                || method.desc.contains("Lkotlin/coroutines/Continuation;)")
                || (method.name.endsWith("$default")
                        && method.desc.contains("Lkotlin/coroutines/Continuation;I"));
    }

    static boolean isStateMachine(Site site) {
        AbstractInsnNode at = site.instruction();
        if (!suspends(site.method())) {
            return false;
        } else if (at instanceof MethodInsnNode call) {
            return call.owner.startsWith("kotlin/coroutines/jvm/internal/")
                    || call.owner.startsWith("kotlin/coroutines/intrinsics/")
                    || call.owner.equals("kotlin/coroutines/SafeContinuation")
                    || NearbyCode.calls(call, "throwOnFailure");
        } else if (Instructions.isSwitch(at)) {
            return NearbyCode.makers(site, at).anyMatch(maker -> isState(site, maker));
        } else if (NearbyCode.is(at, Opcodes.IF_ACMPNE)
                || NearbyCode.is(at, Opcodes.IF_ACMPEQ)
                || NearbyCode.is(at, Opcodes.ARETURN)) {
            return NearbyCode.makers(site, at).anyMatch(maker -> isSuspendedMark(site, maker));
        }
        return isState(site, at);
    }

    private static boolean isSuspendedMark(Site site, AbstractInsnNode at) {
        return NearbyCode.calls(at, SUSPENDED)
                || (NearbyCode.is(at, Opcodes.ALOAD)
                        && site.flow()
                                .alwaysTakes(at, maker -> NearbyCode.calls(maker, SUSPENDED)));
    }

    private static boolean isState(Site site, AbstractInsnNode at) {
        if (!(at instanceof FieldInsnNode field) || !STATE.matcher(field.name).matches()) {
            return false;
        }
        CompiledClass holder = site.owner().neighbour(field.owner);
        return holder != null
                && holder.node().superName.startsWith("kotlin/coroutines/jvm/internal/");
    }
}
