package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Methods;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.tree.LineNumberNode;

/** Checks that classes say which line their code came from. */
final class LineNumbers {
    private LineNumbers() {}

    /**
     * Fails if the mutants have no lines at all. A few without, among others with, are in code that
     * a tool has added, and are skipped.
     */
    static void require(List<Mutant> mutants) {
        if (mutants.stream().anyMatch(mutant -> mutant.site().line() > 0)) {
            return;
        }
        for (Mutant mutant : mutants) {
            CompiledClass type = mutant.site().owner();
            if (!Methods.isSynthetic(mutant.site().method()) && !type.isKotlin() && !hasAny(type)) {
                throw new BuildProblem(
                        """
                        Cannot map mutants to source lines: %s has no line numbers.
                        It was probably compiled with debug information turned off.
                        Turn on {DEBUG_SETTING},
                        then run: {RECOMPILE}""",
                        type.file());
            }
        }
    }

    static Optional<Skip> skipIfNone(Site site) {
        return site.line() > 0
                ? Optional.empty()
                : Optional.of(new Skip(SkipKind.GENERATED, "code with no source line"));
    }

    private static boolean hasAny(CompiledClass type) {
        return type.node().methods.stream()
                .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                .anyMatch(LineNumberNode.class::isInstance);
    }
}
