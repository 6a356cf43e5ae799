package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import java.util.Optional;
import org.objectweb.asm.tree.MethodNode;

/** Skips the {@code values()} and {@code valueOf(String)} that every enum is given. */
final class EnumMemberRule implements SkipRule {
    @Override
    public Optional<Skip> check(Site site, Change change) {
        MethodNode method = site.method();
        boolean given =
                (method.name.equals("values") && method.desc.startsWith("()"))
                        || (method.name.equals("valueOf")
                                && method.desc.startsWith("(Ljava/lang/String;)"));
        return SkipRule.generatedIf(
                given && "java/lang/Enum".equals(site.owner().node().superName),
                "method that every enum has");
    }
}
