package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Glob;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.tree.MethodInsnNode;

/** Skips changes to the calls in {@code excludeCalls}. */
record ExcludedCallRule(List<Glob> globs) implements SkipRule {
    @Override
    public boolean isAboutStatements() {
        return true;
    }

    @Override
    public Optional<Skip> check(Site site, Change change) {
        if (!globs.isEmpty() && site.writtenInstruction() instanceof MethodInsnNode call) {
            String qualified = call.owner.replace('/', '.') + "." + call.name;
            for (Glob glob : globs) {
                if (glob.matches(call.name)
                        || (glob.isQualified() && glob.matchesUpTo('.', qualified))) {
                    return Optional.of(new Skip(SkipKind.USER, "excludeCalls has " + glob.text()));
                }
            }
        }
        return Optional.empty();
    }
}
