package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Skips {@code return List.of();} to {@code Collections.emptyList()}. The two differ only in how
 * they refuse nulls and changes.
 */
final class EmptyAlreadyRule implements SkipRule {
    private static final Set<String> OWNERS =
            Set.of("java/util/List", "java/util/Set", "java/util/Map");

    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(
                change.wording().change() instanceof SourceChange.ReplaceReturned returned
                        && returned.value().startsWith("java.util.Collections.empty")
                        && site.flow().alwaysTakes(site.instruction(), EmptyAlreadyRule::isEmpty),
                SkipKind.ARID,
                "an empty collection is returned already");
    }

    private static boolean isEmpty(AbstractInsnNode maker) {
        return maker instanceof MethodInsnNode call
                && OWNERS.contains(call.owner)
                && call.name.equals("of")
                && call.desc.startsWith("()");
    }
}
