package dev.mutastic.core.mutants.equivalent;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.SourceChange;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Tells at a glance the changes for which a proof is worth trying. The others could hardly be
 * proven but in code that cannot run, and to leave them spares most methods their analysis.
 */
final class Prospects {
    private Prospects() {}

    static boolean exist(Site site, SourceChange edit) {
        if (edit instanceof SourceChange.ReplaceReturned) {
            return (site.method().access & Opcodes.ACC_PRIVATE) != 0 || mayKnowResult(site);
        } else if (edit instanceof SourceChange.RemoveCall) {
            return site.instruction() instanceof MethodInsnNode call && mayDoNothing(site, call);
        } else if (edit instanceof SourceChange.EditCall) {
            return site.instruction() instanceof MethodInsnNode call
                    && (call.owner.startsWith("java/lang/")
                            || call.owner.startsWith("kotlin/")
                            || BigNumbers.isType(call.owner));
        }
        // A plugin's or a ghost's patch may read locals, which a proof would take to be unread.
        return !(edit instanceof SourceChange.Negate
                || edit instanceof SourceChange.ByPlugin
                || edit instanceof SourceChange.InsertCall);
    }

    /** Only a condition or a private method tells what a value is that is not written out. */
    private static boolean mayKnowResult(Site site) {
        AbstractInsnNode maker = Instructions.previous(site.instruction());
        if (maker instanceof MethodInsnNode call && !call.owner.startsWith("java/lang/")) {
            CalledMethod callee = CalledMethod.of(site.owner(), call);
            return callee != null && callee.isPrivate();
        } else if (Instructions.constant(maker) != null
                && !(Instructions.step(maker, -1) instanceof JumpInsnNode)) {
            return false;
        }
        for (AbstractInsnNode at = maker; at != null; at = at.getPrevious()) {
            if (Branches.isBranch(at)) {
                return true;
            }
        }
        return false;
    }

    private static boolean mayDoNothing(Site site, MethodInsnNode call) {
        CalledMethod callee = CalledMethod.of(site.owner(), call);
        if (callee != null) {
            return callee.isPrivate()
                    || Methods.isStatic(callee.method())
                    || call.getOpcode() == Opcodes.INVOKESPECIAL;
        }
        return call.owner.startsWith("java/io/")
                || call.owner.startsWith("java/lang/String")
                || call.name.equals("fill")
                || JdkCalls.checksForNull(call);
    }
}
