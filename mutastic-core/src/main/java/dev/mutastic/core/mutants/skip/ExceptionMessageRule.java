package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Skips the values made only for an exception's message. Whether it is thrown stays. */
final class ExceptionMessageRule extends PatternRule {
    /** A constructor with more than these takes data that a caller may act on. */
    private static final Set<String> TAKES_MESSAGE =
            Set.of("(Ljava/lang/String;)V", "(Ljava/lang/String;Ljava/lang/Throwable;)V");

    ExceptionMessageRule() {
        super(SkipKind.ARID, "message of an exception");
    }

    @Override
    boolean coversHelpers() {
        return true;
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        List<AbstractInsnNode> calls = Feeders.calls(site, ExceptionMessageRule::takesMessage);
        List<AbstractInsnNode> ends = new ArrayList<>(calls);
        if (site.method().name.equals("getMessage") && isThrowable(site.owner().node().superName)) {
            Instructions.in(site.method())
                    .filter(at -> at.getOpcode() == Opcodes.ARETURN)
                    .forEach(ends::add);
        }
        Set<AbstractInsnNode> found = Feeders.of(site, ends, at -> Helpers.isPure(site, at));
        calls.forEach(found::remove);
        return found;
    }

    private static boolean takesMessage(MethodInsnNode call) {
        return call.name.equals("<init>")
                && TAKES_MESSAGE.contains(call.desc)
                && isThrowable(call.owner);
    }

    private static boolean isThrowable(String type) {
        return type.endsWith("Exception") || (type.startsWith("java/") && type.endsWith("Error"));
    }
}
