package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.tree.FieldNode;

/** Names the variables of one test method. */
final class VariableNames {
    /** Of a longer type's name, the last word will do. */
    private static final int LONGEST = 16;

    /** A variable of such a name would hide a package. */
    private final Set<String> taken =
            new HashSet<>(Set.of("java", "javax", "org", "com", "kotlin"));

    private final Map<String, FieldNode> fixture;
    private final Map<Value, Expression> held = new HashMap<>();

    VariableNames() {
        this(Map.of());
    }

    /** Takes the fields that are ready for each test, by the source of their values. */
    VariableNames(Map<String, FieldNode> fixture) {
        this.fixture = fixture;
    }

    /** The field that holds such an object. Each stands for one object only. */
    Optional<Expression> field(Expression made) {
        return Optional.ofNullable(fixture.get(made.text()))
                .filter(
                        field ->
                                Signature.typeOf(field).equals(made.type())
                                        && taken.add(field.name))
                .map(field -> Expression.of(field.name, made.type()));
    }

    /** A new variable, which is written wherever the value is from now on. */
    String hold(Value.Literal value, String wish) {
        String name = named(wish);
        held.put(value, Expression.of(name, SourceType.ofLiteral(value.value())));
        return name;
    }

    Optional<Expression> holding(Value value) {
        return Optional.ofNullable(held.get(value));
    }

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
                        : Identifiers.lowerFirst(
                                Identifiers.camel(
                                        simple.length() > LONGEST
                                                        || simple.matches("(?!String).+Builder")
                                                ? Identifiers.words(simple).replaceFirst(".* ", "")
                                                : simple)));
    }

    String named(String wish) {
        String stem = Identifiers.isFree(wish) ? wish : "the" + Identifiers.upperFirst(wish);
        String name = taken.contains(stem) ? "other" + Identifiers.upperFirst(wish) : stem;
        for (int number = 3; !taken.add(name); number++) {
            name = stem + number;
        }
        return name;
    }
}
