package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.objectweb.asm.tree.MethodNode;

/** Skips classes and methods whose class file has a {@code @Generated}, such as Lombok's. */
final class GeneratedAnnotationRule implements SkipRule {
    /** Hibernate's says that the database makes a value, and stands on hand-written code. */
    private static final Predicate<String> MARK =
            EnclosingCode.named("Generated").and(type -> !type.startsWith("Lorg/hibernate/"));

    private final Map<MethodNode, Boolean> marked = new IdentityHashMap<>();

    @Override
    public Optional<Skip> check(Site site, Change change) {
        MethodNode method = site.method();
        boolean generated = marked.computeIfAbsent(method, key -> isMarked(site));
        if (generated && EnclosingCode.isAnnotated(method, "Llombok/Generated;"::equals)) {
            return SkipRule.generatedIf(!Lombok.hasMovedHere(site), Lombok.REASON);
        }
        return SkipRule.generatedIf(generated, "marked @Generated");
    }

    private static boolean isMarked(Site site) {
        // A lambda in a generated constructor comes from a field's initialiser.
        MethodNode written = EnclosingCode.outsideLambdas(site).method();
        boolean moved = written.name.equals("<init>") || written.name.startsWith("$default$");
        return EnclosingCode.isAnnotated(moved ? site.method() : written, MARK)
                || EnclosingCode.isWithinAnnotated(site.owner(), MARK);
    }
}
