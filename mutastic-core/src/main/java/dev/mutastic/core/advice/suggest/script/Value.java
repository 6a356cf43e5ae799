package dev.mutastic.core.advice.suggest.script;

import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Type;

/** Something that source code can spell. */
public sealed interface Value {
    Value NULL = new Null();

    /** The null reference. */
    record Null() implements Value {}

    /** A string, or a boxed primitive of exactly the type that is meant. */
    record Literal(Object value) implements Value {}

    /**
     * An enum constant, a static final field, or a field of a test class as its set-up leaves it.
     */
    record Constant(Type owner, String name, Type type) implements Value {}

    /** A class literal. */
    record ClassLiteral(Type type) implements Value {}

    /** A new array of this array type. */
    record ArrayOf(Type type, List<Value> elements) implements Value {}

    /** A new, modifiable collection that keeps its order. A map's keys and values alternate. */
    record CollectionOf(Kind kind, List<Value> elements) implements Value {
        /** The interface that it implements. */
        public enum Kind {
            LIST,
            SET,
            MAP
        }
    }

    /**
     * A lambda for a functional interface, which ignores its parameters.
     *
     * @param answer a literal, a constant or null; none if it gives nothing
     */
    record LambdaOf(Type type, Optional<Value> answer) implements Value {}

    /** What an earlier step of the script gave, counting from 0. */
    record ResultOf(int step) implements Value {}
}
