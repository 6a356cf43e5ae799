package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A value that source code can spell. Types are descriptors. */
public final class Term {
    /** What sort of value it is. */
    public enum Kind {
        NULL,
        LITERAL,
        CONSTANT,
        CLASS,
        ARRAY,
        LIST,
        SET,
        MAP,
        RESULT,
        /** One of that type, which always gives its one element, if it has any. */
        LAMBDA
    }

    private static final List<Class<?>> LITERALS =
            Arrays.asList(
                    String.class,
                    Integer.class,
                    Boolean.class,
                    Long.class,
                    Double.class,
                    Character.class,
                    Float.class,
                    Short.class,
                    Byte.class);

    public Kind kind = Kind.NULL;

    /** For a literal, the simple name of its class. */
    public String type = "";

    /** A literal's text, or a constant's name. */
    public String text = "";

    /** The class that declares a constant. */
    public String owner = "";

    /** A map's keys and values alternate. */
    public List<Term> elements = new ArrayList<>();

    /** The call whose result it is. */
    public int step;

    public static Term of(Kind kind, String type) {
        Term term = new Term();
        term.kind = kind;
        term.type = type;
        return term;
    }

    public static boolean isLiteral(Object value) {
        return LITERALS.contains(value.getClass());
    }

    public static Term literal(Object value) {
        Term term = of(Kind.LITERAL, value.getClass().getSimpleName());
        term.text = value.toString();
        return term;
    }

    public static Term constant(String owner, String name, String type) {
        Term term = of(Kind.CONSTANT, type);
        term.owner = owner;
        term.text = name;
        return term;
    }

    public static Term result(int step) {
        Term term = of(Kind.RESULT, "");
        term.step = step;
        return term;
    }

    /** The string or boxed primitive of a literal. */
    public Object value() {
        switch (type) {
            case "Integer":
                return Integer.valueOf(text);
            case "Boolean":
                return Boolean.valueOf(text);
            case "Long":
                return Long.valueOf(text);
            case "Double":
                return Double.valueOf(text);
            case "Character":
                return text.charAt(0);
            case "Float":
                return Float.valueOf(text);
            case "Short":
                return Short.valueOf(text);
            case "Byte":
                return Byte.valueOf(text);
            default:
                // As in source, where equal literals are one object.
                return text.intern();
        }
    }
}
