package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.objectweb.asm.tree.MethodNode;

/** Skips what is written within a class or a method that has any {@code @DoNotMutate}. */
final class DoNotMutateRule implements SkipRule {
    private static final Predicate<String> MARK = EnclosingCode.named("DoNotMutate");

    private final Map<MethodNode, Boolean> marked = new IdentityHashMap<>();

    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(
                marked.computeIfAbsent(site.method(), method -> isMarked(site)),
                SkipKind.USER,
                "marked @DoNotMutate");
    }

    private static boolean isMarked(Site site) {
        return EnclosingCode.isAnnotated(EnclosingCode.outsideLambdas(site).method(), MARK)
                || EnclosingCode.isWithinAnnotated(site.owner(), MARK);
    }
}
