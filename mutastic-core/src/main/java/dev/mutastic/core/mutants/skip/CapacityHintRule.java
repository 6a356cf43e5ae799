package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.SkipKind;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Skips the size in {@code new ArrayList<>(n + 1)}, and {@code ensureCapacity}. A bound stays. */
final class CapacityHintRule extends PatternRule {
    private static final Pattern GROWS =
            Pattern.compile(
                    "java/lang/String(Builder|Buffer)|java/io/(ByteArrayOutputStream|StringWriter)"
                            + "|java/util/(ArrayList|ArrayDeque|Vector|Hashtable"
                            + "|(Linked|Identity|Weak|concurrent/Concurrent)?Hash(Map|Set))");

    private static final Set<String> HINTS = Set.of("ensureCapacity", "trimToSize");

    CapacityHintRule() {
        super(SkipKind.ARID, "capacity hint");
    }

    @Override
    Collection<AbstractInsnNode> find(Site site) {
        List<AbstractInsnNode> calls =
                Feeders.calls(
                        site,
                        call ->
                                (HINTS.contains(call.name) || isSized(call))
                                        && GROWS.matcher(call.owner).matches());
        Set<AbstractInsnNode> found = Feeders.of(site, calls, at -> false);
        found.removeIf(at -> at instanceof MethodInsnNode call && isSized(call));
        return found;
    }

    private static boolean isSized(MethodInsnNode call) {
        return call.name.equals("<init>")
                && (call.desc.equals("(I)V") || call.desc.equals("(IF)V"));
    }
}
