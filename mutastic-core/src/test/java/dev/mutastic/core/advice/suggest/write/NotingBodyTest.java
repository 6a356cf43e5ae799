package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.NotedCall;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Type;

/** Tests with a lambda or an anonymous class of their own, which must compile and pass. */
class NotingBodyTest {
    private static final String CART =
            """
            package shop;
            import java.util.function.*;
            public class Cart {
                public static boolean big(int total) { return total > 9; }
                public void add(int count) throws java.io.IOException { adding("pen", count, this); }
                protected void adding(String item, int count, Cart to) throws java.io.IOException { }
                public static void close(java.io.Writer log) throws java.io.IOException { log.flush(); }
                public static void each(BiConsumer<String, Integer> visitor) { visitor.accept("pen", 2); }
                public static int price(Function<String, Integer> prices) { return prices.apply("pen") + 1; }
            }
            """;
    private static final Type OWNER = Type.getObjectType("shop/Cart");

    @TempDir Path folder;
    private Shop shop;

    @BeforeEach
    void compile() throws IOException {
        shop = new Shop(folder, CART);
    }

    @Test
    void aCallIsTakenDownInASubclassOrALambda() throws Exception {
        Type writer = Type.getType(StringWriter.class);
        Type visitor = Type.getType(BiConsumer.class);
        Value first = new Value.ResultOf(0);
        List<Draft> drafts =
                Stream.of(
                                noting(
                                        new NotedCall(
                                                OWNER,
                                                false,
                                                "adding",
                                                "(Ljava/lang/String;ILshop/Cart;)V"),
                                        "adding pen 3",
                                        new ScriptStep(OWNER, "<init>", "()V", null, List.of()),
                                        new ScriptStep(
                                                OWNER,
                                                "add",
                                                "(I)V",
                                                first,
                                                List.of(new Value.Literal(3)))),
                                noting(
                                        new NotedCall(writer, false, "flush", "()V"),
                                        "flush",
                                        new ScriptStep(writer, "<init>", "()V", null, List.of()),
                                        new ScriptStep(
                                                OWNER,
                                                "close",
                                                "(Ljava/io/Writer;)V",
                                                null,
                                                List.of(first))),
                                noting(
                                        new NotedCall(
                                                visitor,
                                                true,
                                                "accept",
                                                "(Ljava/lang/Object;Ljava/lang/Object;)V"),
                                        "accept pen 2",
                                        new ScriptStep(
                                                OWNER,
                                                "each",
                                                "(Ljava/util/function/BiConsumer;)V",
                                                null,
                                                List.of(
                                                        new Value.LambdaOf(
                                                                visitor, Optional.empty())))))
                        .map(Optional::orElseThrow)
                        .toList();

        assertThat(drafts.get(0).test().shownCode())
                .contains(
                        """
                void addCallsAdding() throws Exception {
                    List<String> calls = new ArrayList<>();
                    Cart cart = new Cart() {
                        @Override
                        protected void adding(String item, int count, Cart to) throws IOException {
                            calls.add("adding " + item + " " + count);
                        }
                    };
                    cart.add(3);
                    assertEquals(Arrays.asList("adding pen 3"), calls);
                }""");
        assertThat(drafts.get(2).test().shownCode())
                .contains("Cart.each((a, b) -> calls.add(\"accept \" + a + \" \" + b));");
        shop.run(drafts);
    }

    @Test
    void aLambdaGivesOnlyAnAnswerOfItsType() throws Exception {
        Draft draft = price(4).orElseThrow();

        assertThat(draft.test().code()).contains("assertEquals(5, Cart.price(value -> 4));");
        assertThat(price("four")).isEmpty();
        shop.run(List.of(draft));
    }

    private Optional<Draft> price(Object answer) {
        Value prices =
                new Value.LambdaOf(
                        Type.getType(Function.class), Optional.of(new Value.Literal(answer)));
        ScriptStep call =
                new ScriptStep(
                        OWNER, "price", "(Ljava/util/function/Function;)I", null, List.of(prices));
        return write(null, new Value.Literal(5), new Value.Literal(3), call);
    }

    private Optional<Draft> noting(NotedCall noted, String note, ScriptStep... steps) {
        Value.CollectionOf.Kind list = Value.CollectionOf.Kind.LIST;
        return write(
                noted,
                new Value.CollectionOf(list, List.of(new Value.Literal(note))),
                new Value.CollectionOf(list, List.of()),
                steps);
    }

    private Optional<Draft> write(
            NotedCall noted, Value today, Value withMutant, ScriptStep... steps) {
        TestWriter writer = shop.writer();
        Difference difference =
                new Difference(
                        new Script(List.of(steps), null),
                        new StepOutcome.Returned(today),
                        new StepOutcome.Returned(withMutant));
        return writer.write(
                writer.targets(shop.mutant(), List.of()).get(0),
                new FoundScript(shop.mutant(), difference, null, noted));
    }
}
