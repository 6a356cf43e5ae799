package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Questions about the methods that a class has for its own use. */
final class Helpers {
    private Helpers() {}

    /** Whether the instruction calls a private or static method that only works out its result. */
    static boolean isPure(Site site, AbstractInsnNode instruction) {
        CalledMethod callee =
                instruction instanceof MethodInsnNode call && !call.desc.endsWith(")V")
                        ? CalledMethod.of(site.owner(), call)
                        : null;
        return callee != null
                && (callee.isPrivate() || Methods.isStatic(callee.method()))
                && hasNoEffect(callee.method());
    }

    /** A call whose result is used is taken to be made for that. */
    static boolean hasNoEffect(MethodNode method) {
        for (AbstractInsnNode at = method.instructions.getFirst(); at != null; at = at.getNext()) {
            int opcode = at.getOpcode();
            if (opcode == Opcodes.PUTFIELD
                    || opcode == Opcodes.PUTSTATIC
                    || opcode == Opcodes.ATHROW) {
                return false;
            } else if (at instanceof MethodInsnNode call
                    && !call.name.equals("<init>")
                    && !call.owner.startsWith("java/lang/StringBu")
                    && !call.owner.startsWith("kotlin/jvm/internal/")
                    && (call.desc.endsWith(")V")
                            || Substitutes.drops(Instructions.real(at.getNext())))) {
                return false;
            }
        }
        return !method.desc.contains("Ljava/lang/StringBu");
    }

    /** Whether the site's method is private, and every call to it passes the test. */
    static boolean isOnlyCalled(Site site, Predicate<Site> where) {

        List<Site> calls = site.owner().privateCalls(site.method());
        for (Site call : calls) {
            if (!where.test(call)) {
                return false;
            }
        }
        return !calls.isEmpty();
    }
}
