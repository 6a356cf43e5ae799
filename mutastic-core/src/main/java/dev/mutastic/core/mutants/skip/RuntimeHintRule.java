package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.Collection;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Skips the calls that the JVM is free to ignore, and the conditions that guard nothing else. */
final class RuntimeHintRule extends PatternRule {
    RuntimeHintRule() {
        super(SkipKind.ARID, "hint that the JVM may ignore");
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        return Feeders.of(site, Feeders.calls(site, RuntimeHintRule::isHint), at -> false);
    }

    private static boolean isHint(MethodInsnNode call) {
        return switch (call.name) {
            case "yield", "onSpinWait", "setPriority" -> call.owner.equals("java/lang/Thread");
            case "gc", "runFinalization" -> call.owner.equals("java/lang/System");
            default -> false;
        };
    }
}
