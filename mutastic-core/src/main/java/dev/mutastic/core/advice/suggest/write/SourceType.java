package dev.mutastic.core.advice.suggest.write;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/**
 * A type as the compiler sees it. An array has the arguments or the variable of its elements.
 *
 * @param role as a type argument: {@code =}, {@code +} extends, {@code -} super, or {@code *}
 * @param variable its name, if it is a type variable
 */
record SourceType(Type erased, List<SourceType> arguments, char role, @Nullable String variable) {
    static final SourceType OBJECT = of(Type.getType(Object.class));
    static final SourceType NULL = of(Type.VOID_TYPE);
    static final SourceType WILDCARD = OBJECT.as('*');

    private static final Map<Type, Type> BOXES =
            Map.of(
                    Type.BOOLEAN_TYPE, Type.getType(Boolean.class),
                    Type.CHAR_TYPE, Type.getType(Character.class),
                    Type.BYTE_TYPE, Type.getType(Byte.class),
                    Type.SHORT_TYPE, Type.getType(Short.class),
                    Type.INT_TYPE, Type.getType(Integer.class),
                    Type.LONG_TYPE, Type.getType(Long.class),
                    Type.FLOAT_TYPE, Type.getType(Float.class),
                    Type.DOUBLE_TYPE, Type.getType(Double.class));

    static SourceType of(Type erased) {
        return of(erased, List.of());
    }

    static SourceType of(Type erased, List<SourceType> arguments) {
        return new SourceType(erased, arguments, '=', null);
    }

    static SourceType ofLiteral(Object value) {
        return of(Type.getType(value.getClass())).unboxed();
    }

    boolean isPrimitive() {
        return BOXES.containsKey(erased);
    }

    boolean isArray() {
        return erased.getSort() == Type.ARRAY;
    }

    boolean isClass() {
        return erased.getSort() == Type.OBJECT;
    }

    /** A number or a date, of which two equal ones are as good as the same. */
    boolean isJdkValue() {
        return isClass() && name().matches("java/(math|time)/.*");
    }

    String name() {
        return erased.getInternalName();
    }

    SourceType boxed() {
        Type box = BOXES.get(erased);
        return box == null ? this : of(box);
    }

    SourceType unboxed() {
        for (Map.Entry<Type, Type> box : BOXES.entrySet()) {
            if (box.getValue().equals(erased)) {
                return of(box.getKey());
            }
        }
        return this;
    }

    SourceType raw() {
        return of(erased);
    }

    SourceType as(char other) {
        return new SourceType(erased, arguments, other, variable);
    }

    /** What an array holds. */
    SourceType element() {
        return new SourceType(
                Type.getType(erased.getDescriptor().substring(1)), arguments, '=', variable);
    }

    /** Whether a type variable is left in it. */
    boolean isOpen() {
        return variable != null || arguments.stream().anyMatch(SourceType::isOpen);
    }

    boolean hasWildcard() {
        return arguments.stream().anyMatch(each -> each.role != '=');
    }

    SourceType substitute(Map<String, SourceType> bindings) {
        SourceType bound = variable == null ? null : bindings.get(variable);
        if (bound == null) {
            return new SourceType(
                    erased,
                    arguments.stream().map(each -> each.substitute(bindings)).toList(),
                    role,
                    variable);
        }
        String brackets = isArray() ? "[".repeat(erased.getDimensions()) : "";
        return new SourceType(
                Type.getType(brackets + bound.erased.getDescriptor()),
                bound.arguments,
                role == '=' ? bound.role : role,
                bound.variable);
    }
}
