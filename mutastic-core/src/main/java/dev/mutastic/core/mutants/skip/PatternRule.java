package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A rule that finds some of a method's instructions, and skips every change to them. */
abstract class PatternRule implements SkipRule {
    private final Skip skip;
    private final Map<MethodNode, Set<AbstractInsnNode>> found = new IdentityHashMap<>();

    PatternRule(SkipKind kind, String reason) {
        skip = new Skip(kind, reason);
    }

    /** The matching instructions of the whole method that the site is in. */
    abstract Collection<AbstractInsnNode> find(Site site);

    /**
     * Whether all of a helper matches, if it has no effect and every call to it {@link
     * #isServedBy}.
     */
    boolean coversHelpers() {
        return false;
    }

    boolean isServedBy(Site call) {
        return matches(call);
    }

    @Override
    public final Optional<Skip> check(Site site, Change change) {
        boolean whole = Substitutes.emptiesMethod(site, change);
        return (whole ? matchesAll(site) : matches(site)) ? Optional.of(skip) : Optional.empty();
    }

    final boolean matchesAll(Site site) {
        for (AbstractInsnNode at : site.method().instructions) {
            int opcode = at.getOpcode();
            boolean idle =
                    opcode < 0
                            || opcode == Opcodes.RETURN
                            || opcode == Opcodes.GOTO
                            || opcode == Opcodes.DUP;
            if (!idle && !matches(site.at(at))) {
                return false;
            }
        }
        return true;
    }

    final boolean matches(Site site) {
        return foundIn(site).contains(site.instruction());
    }

    /** All that matches in the site's method. */
    final Set<AbstractInsnNode> foundIn(Site site) {
        Set<AbstractInsnNode> instructions = found.get(site.method());
        if (instructions == null) {
            // Noted first, since finding may ask about the method around a lambda.
            found.put(site.method(), Set.of());
            boolean helps =
                    coversHelpers()
                            && Helpers.isHelper(site.method())
                            && !site.method().desc.endsWith(")V")
                            && Helpers.hasNoEffect(site.method())
                            && Helpers.isOnlyCalled(site, this::isServedBy);
            instructions =
                    helps ? Set.of(site.method().instructions.toArray()) : Set.copyOf(find(site));
            found.put(site.method(), instructions);
        }
        return instructions;
    }
}
