package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.bytecode.ClassPath;
import java.util.HashSet;
import java.util.Set;

/** Names the variables of one test method. */
final class VariableNames {
    /** A variable of such a name would hide a package. */
    private final Set<String> taken =
            new HashSet<>(Set.of("java", "javax", "org", "com", "kotlin"));

    String named(SourceType type, ClassPath classes) {
        if (type.isArray()) {
            return named("values");
        }
        if (!type.isClass() || type.name().startsWith("java/lang/Object")) {
            return named("value");
        }
        String simple = classes.simpleName(type.name());
        return named(
                simple.equals("String")
                        ? "text"
                        : Identifiers.lowerFirst(Identifiers.camel(simple)));
    }

    String named(String wish) {
        String stem = Identifiers.isFree(wish) ? wish : "the" + Identifiers.upperFirst(wish);
        String name = stem;
        for (int number = 2; !taken.add(name); number++) {
            name = stem + number;
        }
        return name;
    }
}
