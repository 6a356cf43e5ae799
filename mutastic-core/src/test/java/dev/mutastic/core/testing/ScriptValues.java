package dev.mutastic.core.testing;

import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.CollectionOf;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import java.util.List;
import java.util.stream.Stream;

/** The values of scripts, from plain objects. */
public final class ScriptValues {
    private ScriptValues() {}

    public static Value list(Object... elements) {
        return new CollectionOf(CollectionOf.Kind.LIST, values(elements));
    }

    public static Value map(Object... elements) {
        return new CollectionOf(CollectionOf.Kind.MAP, values(elements));
    }

    public static List<Value> values(Object... all) {
        return Stream.of(all)
                .map(each -> each instanceof Value value ? value : new Literal(each))
                .toList();
    }
}
