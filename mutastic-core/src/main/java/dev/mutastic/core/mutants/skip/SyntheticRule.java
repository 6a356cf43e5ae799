package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.bytecode.Weaving;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.core.mutants.skip.kotlin.KotlinRules;
import dev.mutastic.events.model.Skip;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodNode;

/** Skips bridges, accessors and whatever else the compiler marks as its own, but not lambdas. */
final class SyntheticRule implements SkipRule {
    /** What javac calls the parameters of a lambda that it writes for a method reference. */
    private static final Pattern MADE_UP = Pattern.compile("(x|xva)\\$\\d+|rec\\$");

    @Override
    public Optional<Skip> check(Site site, Change change) {
        MethodNode method = site.method();
        if ((method.access & Opcodes.ACC_BRIDGE) != 0) {
            return SkipRule.generatedIf(true, "bridge method");
        }
        if (Methods.isLambda(method)
                && method.localVariables != null
                && method.localVariables.stream()
                        .anyMatch(local -> MADE_UP.matcher(local.name).matches())) {
            return SkipRule.generatedIf(true, "method reference");
        }
        // The Eclipse compiler gives its lambda for a method reference the line 1.
        if (Methods.isLambda(method)
                && Methods.firstLine(method) == 1
                && !site.owner().isKotlin()
                && EnclosingCode.outsideLambdas(site).line() > 1) {
            return SkipRule.generatedIf(true, "method reference");
        }
        boolean synthetic =
                Methods.isSynthetic(Weaving.declared(site.owner(), method))
                        || (site.owner().node().access & Opcodes.ACC_SYNTHETIC) != 0;
        return SkipRule.generatedIf(
                synthetic && !Methods.isLambda(method) && !KotlinRules.judgesSynthetic(site),
                "helper that the compiler wrote");
    }
}
