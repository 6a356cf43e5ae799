package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.ClassPath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Names the variables of one test method. */
final class VariableNames {
    /** Of a longer type's name, the last word will do. */
    private static final int LONGEST = 16;

    /** A variable of such a name would hide a package. */
    private final Set<String> taken =
            new HashSet<>(Set.of("java", "javax", "org", "com", "kotlin"));

    private final Fixture fixture;
    private final Map<Value, Expression> held = new HashMap<>();

    VariableNames() {
        this(Fixture.NONE);
    }

    VariableNames(Fixture fixture) {
        this.fixture = fixture;
        fixture.constants()
                .forEach(
                        (text, name) ->
                                held.put(
                                        new Value.Literal(text),
                                        Expression.of(name, SourceType.ofLiteral(text))));
    }

    /**
     * The field that holds such an object, if its type will do. Each stands for one object only.
     */
    Optional<Expression> field(Expression made, Predicate<SourceType> fits) {
        return Optional.ofNullable(fixture.fields().get(made.text()))
                .filter(field -> fits.test(Signature.typeOf(field)) && taken.add(field.name))
                .map(field -> Expression.of(field.name, Signature.typeOf(field)));
    }

    /** The name of a field, which no later variable will hide. */
    String reserve(String field) {
        taken.add(field);
        return field;
    }

    /** A new variable, which is written wherever the value is from now on. */
    String hold(Value.Literal value, String wish) {
        String name = named(wish);
        held.put(value, Expression.of(name, SourceType.ofLiteral(value.value())));
        return name;
    }

    boolean isTaken(String name) {
        return taken.contains(name);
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
        if (simple.equals("String") || type.unboxed().isPrimitive()) {
            return named(simple.equals("String") ? "text" : "value");
        }
        String noun = simple.replaceFirst("(?<=[a-z])(Impl)?\\d*$", "");
        return named(
                fixture.usualName(simple)
                        .filter(name -> !taken.contains(name))
                        .orElse(
                                Identifiers.lowerFirst(
                                        Identifiers.camel(
                                                noun.length() > LONGEST
                                                                || noun.matches(
                                                                        "(?!String).+Builder")
                                                        ? Identifiers.words(noun)
                                                                .replaceFirst(".* ", "")
                                                        : noun))));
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
