package dev.mutastic.core.mutants.skip;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.bytecode.Weaving;
import dev.mutastic.core.mutants.operator.Change;
import dev.mutastic.events.model.Glob;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.MethodNode;

/** Skips the methods in {@code excludeMethods}, with the lambdas written in them. */
record ExcludedMethodRule(List<Glob> globs) implements SkipRule {
    /**
     * A lambda's body is {@code lambda$method$0} from javac, {@code method$lambda$0} from Kotlin.
     */
    private static final Pattern LAMBDA =
            Pattern.compile("^lambda\\$([^$]+)\\$.*|([^$]+)\\$lambda.*");

    @Override
    public Optional<Skip> check(Site site, Change change) {
        for (Glob glob : globs) {
            String name = glob.isExact() ? site.method().name : writtenName(site);
            if (glob.matches(name)
                    || (glob.isQualified()
                            && !glob.isExact()
                            && glob.matches(site.owner().name() + "." + name))) {
                return Optional.of(new Skip(SkipKind.USER, "excludeMethods has " + glob.text()));
            }
        }
        return Optional.empty();
    }

    private static String writtenName(Site site) {
        MethodNode method = Weaving.declared(site.owner(), site.method());
        // The Eclipse compiler only numbers its lambdas.
        if (method.name.matches("lambda\\$\\d+")) {
            method = EnclosingCode.outsideLambdas(site).method();
        }
        String name = LAMBDA.matcher(method.name).replaceFirst("$1$2");
        return switch (name) {
            case "new" -> "<init>";
            case "static" -> "<clinit>";
            default -> name;
        };
    }
}
