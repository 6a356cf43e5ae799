package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Instructions;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.operator.SourceChange;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Skips {@code return List.of();} to {@code Collections.emptyList()}, and the same for a new
 * collection that is still empty. They differ only in whether they refuse nulls and changes.
 */
final class EmptyAlreadyRule implements SkipRule {
    private static final Set<String> OWNERS =
            Set.of("java/util/List", "java/util/Set", "java/util/Map");

    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(
                change.wording().change() instanceof SourceChange.ReplaceReturned returned
                        && returned.value().startsWith("java.util.Collections.empty")
                        && site.flow()
                                .alwaysTakes(
                                        site.instruction(),
                                        maker -> isEmpty(maker) || isStillEmpty(site, maker)),
                SkipKind.ARID,
                "an empty collection is returned already");
    }

    private static boolean isEmpty(AbstractInsnNode maker) {
        return maker instanceof MethodInsnNode call
                && OWNERS.contains(call.owner)
                && call.name.equals("of")
                && call.desc.startsWith("()");
    }

    /** Whether it makes a collection that nothing can have used before this return. */
    private static boolean isStillEmpty(Site exit, AbstractInsnNode maker) {
        if (!(maker instanceof TypeInsnNode made) || !made.desc.startsWith("java/util/")) {
            return false;
        }
        List<AbstractInsnNode> users = exit.flow().users(made);
        if (users.size() != 2
                || !(users.get(0) instanceof MethodInsnNode start)
                || !(start.desc.equals("()V") || start.desc.equals("(I)V"))) {
            return false;
        }

        if (users.get(1) == exit.instruction()) {
            // A method that can only make a new one is there to give its caller something to fill.
            return Instructions.in(exit.method())
                            .filter(at -> at.getOpcode() == Opcodes.ARETURN)
                            .count()
                    > 1;
        }
        if (!(users.get(1) instanceof VarInsnNode store)) {
            return false;
        }
        for (AbstractInsnNode load : exit.flow().users(store)) {
            if (Instructions.next(load) != exit.instruction()
                    && Instructions.mayLeadTo(exit.method(), load, exit.instruction())) {
                return false;
            }
        }
        return true;
    }
}
