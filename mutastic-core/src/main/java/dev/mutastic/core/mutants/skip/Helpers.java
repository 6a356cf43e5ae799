package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.PackageUses;
import dev.mutastic.core.mutants.bytecode.Site;
import java.util.List;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Questions about the methods that a class or a package has for its own use. */
final class Helpers {
    private Helpers() {}

    /**
     * Whether it is private, or makes a text for its package. Tests call the package's other
     * methods as they do public ones.
     */
    static boolean isHelper(MethodNode method) {
        return (method.access & Opcodes.ACC_PRIVATE) != 0
                || (PackageUses.isInternal(method.access)
                        && method.desc.endsWith(")Ljava/lang/String;"));
    }

    /**
     * Whether the instruction calls a helper, a static method or a getter that only works out its
     * result.
     */
    static boolean isPure(Site site, AbstractInsnNode instruction) {
        CalledMethod callee =
                instruction instanceof MethodInsnNode call && !call.desc.endsWith(")V")
                        ? CalledMethod.of(site.owner(), call)
                        : null;
        return callee != null
                && (isHelper(callee.method())
                        || Methods.isStatic(callee.method())
                        || !TrivialGetterRule.GETTER.from(callee.start().instruction()).isEmpty())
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

    /** Whether the site's method is a helper, and every call to it passes the test. */
    static boolean isOnlyCalled(Site site, Predicate<Site> where) {

        MethodNode method = site.method();
        List<Site> calls =
                (method.access & Opcodes.ACC_PRIVATE) != 0 || !isHelper(method)
                        ? site.owner().privateCalls(method)
                        : site.owner().packageUses().callsTo(site.owner(), method);
        for (Site call : calls) {
            if (!where.test(call)) {
                return false;
            }
        }
        return !calls.isEmpty();
    }
}
