package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.CalledMethod;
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
import org.objectweb.asm.tree.VarInsnNode;

/** Skips the values made only for an exception's message. Whether it is thrown stays. */
final class ExceptionMessageRule extends PatternRule {
    /** A constructor with more than these takes data that a caller may act on. */
    private static final Set<String> TAKES_MESSAGE =
            Set.of("(Ljava/lang/String;)V", "(Ljava/lang/String;Ljava/lang/Throwable;)V");

    private static final int DEEPEST = 4;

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
        for (AbstractInsnNode call :
                Feeders.calls(site, each -> passesMessageOn(site, each, DEEPEST))) {
            ends.addAll(Feeders.makers(site.at(call), 1));
        }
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

    /** Whether it makes an exception of the module, whose first argument is only the message. */
    private static boolean passesMessageOn(Site site, MethodInsnNode call, int depth) {
        CalledMethod callee =
                depth > 0
                                && call.name.equals("<init>")
                                && call.desc.startsWith("(Ljava/lang/String;")
                                && isThrowable(call.owner)
                        ? CalledMethod.of(site.owner(), call)
                        : null;
        if (callee == null) {
            return false;
        }
        Site start = callee.start();
        for (AbstractInsnNode at : callee.method().instructions) {
            if (at instanceof VarInsnNode load && load.var == 1) {
                for (AbstractInsnNode user : start.flow().users(load)) {
                    if (!(user instanceof MethodInsnNode next
                            && start.at(next).operand(1) == load
                            && (takesMessage(next) || passesMessageOn(start, next, depth - 1)))) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static boolean isThrowable(String type) {
        return type.endsWith("Exception") || (type.startsWith("java/") && type.endsWith("Error"));
    }
}
