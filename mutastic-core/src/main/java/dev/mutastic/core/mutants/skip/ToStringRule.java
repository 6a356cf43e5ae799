package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Skips {@code toString()} and its private helpers, unless making text is what its class is for.
 */
final class ToStringRule implements SkipRule {
    private static final Pattern MAKES_TEXT =
            Pattern.compile("(CharSequence|Appendable|Writer|Builder|Buffer|Joiner)$");

    private final Map<MethodNode, Boolean> describes = new IdentityHashMap<>();

    @Override
    public Optional<Skip> check(Site site, Change change) {
        return SkipRule.skipIf(servesOnlyIt(site), SkipKind.ARID, "toString");
    }

    boolean servesOnlyIt(Site site) {
        Boolean known = describes.get(site.method());
        if (known == null) {
            // Noted first, since helpers may call each other.
            describes.put(site.method(), false);
            known = describes(site) || Helpers.isOnlyCalled(site, this::servesOnlyIt);
            describes.put(site.method(), known);
        }
        return known;
    }

    private static boolean describes(Site site) {
        MethodNode method = EnclosingCode.outsideLambdas(site).method();
        ClassNode type = site.owner().node();
        return method.name.equals("toString")
                && method.desc.equals("()Ljava/lang/String;")
                && Stream.concat(Stream.of(type.name, type.superName), type.interfaces.stream())
                        .noneMatch(name -> name != null && MAKES_TEXT.matcher(name).find());
    }
}
