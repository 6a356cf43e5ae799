package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Numbers and characters, as literals of an exact type. */
final class Numbers {
    private static final Map<String, Type> UNBOXED =
            Map.of(
                    "java/lang/Boolean", Type.BOOLEAN_TYPE,
                    "java/lang/Character", Type.CHAR_TYPE,
                    "java/lang/Byte", Type.BYTE_TYPE,
                    "java/lang/Short", Type.SHORT_TYPE,
                    "java/lang/Integer", Type.INT_TYPE,
                    "java/lang/Number", Type.INT_TYPE,
                    "java/lang/Long", Type.LONG_TYPE,
                    "java/lang/Float", Type.FLOAT_TYPE,
                    "java/lang/Double", Type.DOUBLE_TYPE);

    private Numbers() {}

    static Type unboxed(Type type) {
        return UNBOXED.getOrDefault(type.getInternalName(), type);
    }

    static Type typeOf(Literal literal) {
        return unboxed(Type.getType(literal.value().getClass()));
    }

    static @Nullable Number in(Value value) {
        Object held = value instanceof Literal literal ? literal.value() : null;
        if (held instanceof Character character) {
            return (int) character;
        }
        return held instanceof Number number ? number : null;
    }

    /** The number itself, then its neighbours. */
    static List<Number> around(Number number) {
        if (number instanceof Double real) {
            return List.of(real, real - 1, real + 1, Math.nextDown(real), Math.nextUp(real));
        }
        if (number instanceof Float real) {
            return List.of(real, real - 1, real + 1, Math.nextDown(real), Math.nextUp(real));
        }
        long whole = number.longValue();
        return List.of(whole, whole - 1, whole + 1);
    }

    static Literal as(Type primitive, Number number) {
        return switch (primitive.getSort()) {
            case Type.BOOLEAN -> new Literal(number.longValue() % 2 != 0);
            case Type.CHAR -> new Literal((char) number.intValue());
            case Type.BYTE -> new Literal(number.byteValue());
            case Type.SHORT -> new Literal(number.shortValue());
            case Type.LONG -> new Literal(number.longValue());
            case Type.FLOAT -> new Literal(number.floatValue());
            case Type.DOUBLE -> new Literal(number.doubleValue());
            default -> new Literal(number.intValue());
        };
    }

    /** The numbers in some steps, and the sizes of their strings, arrays and collections. */
    static List<Number> usedIn(List<ScriptStep> steps) {
        Set<Number> found = new LinkedHashSet<>(Scripts.literals(steps, Number.class));
        Scripts.literals(steps, String.class).forEach(text -> found.add(text.length()));
        steps.stream()
                .flatMap(step -> step.arguments().stream())
                .filter(Scripts::isGroup)
                .forEach(group -> found.add(Scripts.elements(group).size()));
        return List.copyOf(found);
    }
}
