package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Calls of the cart in {@link Shop}, with what comes of them. */
final class CartScripts {
    static final Type CART = Type.getObjectType("shop/Cart");
    static final Type BOX = Type.getObjectType("shop/Cart$Box");
    static final ScriptStep NEW_CART = new ScriptStep(CART, "<init>", "()V", null, List.of());
    static final StepOutcome CRASH =
            new StepOutcome.Threw(Type.getType(IllegalStateException.class));
    static final StepOutcome IO = new StepOutcome.Threw(Type.getType(IOException.class));

    static List<Difference> differences() {
        String kind = "kind(%s)Ljava/lang/String;";
        Value map =
                new Value.CollectionOf(
                        Value.CollectionOf.Kind.MAP, List.of(of("a"), of(1), of("b"), of(2)));
        StepOutcome two =
                new StepOutcome.Returned(new Value.ArrayOf(Type.getType("[I"), List.of(of(2))));
        ScriptStep get =
                new ScriptStep(
                        BOX, "get", "()Ljava/lang/Comparable;", new Value.ResultOf(0), List.of());
        ScriptStep newBox = new ScriptStep(BOX, "<init>", "()V", null, List.of());
        ScriptStep boxOf =
                new ScriptStep(
                        BOX,
                        "of",
                        "(Ljava/lang/Comparable;)Lshop/Cart$Box;",
                        null,
                        List.of(of("$\u00e9")));
        ScriptStep put =
                new ScriptStep(
                        BOX,
                        "put",
                        "(Ljava/lang/Comparable;)Lshop/Cart$Box;",
                        new Value.ResultOf(0),
                        List.of(of(5L)));
        Type line = Type.getObjectType("shop/Cart$Line");
        return List.of(
                difference(is(0), is(10), NEW_CART, call("discount(I)I", of(99))),
                difference(
                        is("string"),
                        CRASH,
                        NEW_CART,
                        call(kind.formatted("Ljava/lang/String;"), Value.NULL)),
                difference(
                        is("box"),
                        CRASH,
                        NEW_CART,
                        call(kind.formatted("Ljava/lang/Integer;"), of(1))),
                difference(is("long"), CRASH, NEW_CART, call(kind.formatted("J"), of(1L))),
                difference(
                        is("object"),
                        CRASH,
                        NEW_CART,
                        call(kind.formatted("Ljava/lang/Object;"), of("a"))),
                difference(
                        is("object"),
                        CRASH,
                        NEW_CART,
                        call(kind.formatted("Ljava/lang/Object;"), of(-1))),
                difference(is(3), is(0), NEW_CART, call("boxed()Ljava/lang/Integer;")),
                difference(is(0.5), is(1.0), NEW_CART, call("rate(D)D", of(0.5))),
                difference(is(-0.0), is(0.0), NEW_CART, call("rate(D)D", of(-0.0))),
                difference(is(Double.NaN), is(0.0), NEW_CART, call("rate(D)D", of(Double.NaN))),
                difference(two, CRASH, NEW_CART, call("sizes(Ljava/util/Map;)[I", map)),
                difference(IO, new StepOutcome.Completed(), NEW_CART, call("load(C)V", of('\n'))),
                difference(
                        IO,
                        new StepOutcome.Threw(Type.getType("Ljava/io/EOFException;")),
                        NEW_CART,
                        call("load(C)V", of('\n'))),
                difference(new StepOutcome.Completed(), IO, NEW_CART, call("load(C)V", of('\''))),
                difference(
                        new StepOutcome.Completed(),
                        new StepOutcome.Hung(),
                        NEW_CART,
                        call("load(C)V", of('a'))),
                difference(
                        new StepOutcome.Completed(),
                        new StepOutcome.Returned(Value.NULL),
                        NEW_CART,
                        call("hidden()Ljava/lang/Object;")),
                difference(
                        new StepOutcome.Returned(new Value.ResultOf(0)), CRASH, NEW_CART, add("x")),
                difference(new StepOutcome.Returned(Value.NULL), CRASH, newBox, get),
                difference(is("$\u00e9"), CRASH, boxOf, get),
                difference(is(5L), CRASH, boxOf, put, get),
                difference(
                        is(1),
                        is(0),
                        NEW_CART,
                        new ScriptStep(
                                line,
                                "<init>",
                                "(Lshop/Cart;)V",
                                null,
                                List.of(new Value.ResultOf(0))),
                        new ScriptStep(line, "number", "()I", new Value.ResultOf(1), List.of())),
                items());
    }

    static Difference items() {
        Value list =
                new Value.CollectionOf(Value.CollectionOf.Kind.LIST, List.of(of("a"), of("b")));
        return difference(
                new StepOutcome.Returned(list),
                CRASH,
                NEW_CART,
                add("a", "b"),
                add(),
                call("items()Ljava/util/Collection;"));
    }

    static Difference discount(int total) {
        return difference(is(10), is(0), NEW_CART, call("discount(I)I", of(total)));
    }

    static ScriptStep add(String... items) {
        List<Value> elements = Stream.of(items).map(CartScripts::of).toList();
        return call(
                "add([Ljava/lang/String;)Lshop/Cart;",
                new Value.ArrayOf(Type.getType(String[].class), elements));
    }

    static ScriptStep call(String method, Value... arguments) {
        int open = method.indexOf('(');
        return new ScriptStep(
                CART,
                method.substring(0, open),
                method.substring(open),
                new Value.ResultOf(0),
                List.of(arguments));
    }

    static Difference difference(StepOutcome today, StepOutcome withMutant, ScriptStep... steps) {
        return new Difference(new Script(List.of(steps), "shop.CartTest#a"), today, withMutant);
    }

    static Value of(Object value) {
        return new Value.Literal(value);
    }

    static StepOutcome is(Object value) {
        return new StepOutcome.Returned(of(value));
    }

    private CartScripts() {}
}
