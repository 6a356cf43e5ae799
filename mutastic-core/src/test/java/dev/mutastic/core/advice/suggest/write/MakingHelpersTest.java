package dev.mutastic.core.advice.suggest.write;

import static dev.mutastic.core.advice.suggest.write.CartScripts.CART;
import static dev.mutastic.core.advice.suggest.write.CartScripts.IO;
import static dev.mutastic.core.advice.suggest.write.CartScripts.NEW_CART;
import static dev.mutastic.core.advice.suggest.write.CartScripts.add;
import static dev.mutastic.core.advice.suggest.write.CartScripts.call;
import static dev.mutastic.core.advice.suggest.write.CartScripts.difference;
import static dev.mutastic.core.advice.suggest.write.CartScripts.is;
import static dev.mutastic.core.advice.suggest.write.CartScripts.of;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A test uses what its class has ready. */
class MakingHelpersTest {
    private static Shop shop;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        shop =
                new Shop(folder)
                        .withTests(
                                Map.of(
                                        "shop.Carts",
"""
package shop;

class Carts { static Cart holding(String item) { return new Cart().add(item); } }
""",
                                        "shop.CartTest",
"""
package shop;

import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
class CartTest {
    private static final String PRESENT = "fountain pen";
    private Cart usual;
    @BeforeEach void fill() { usual = newCart(50); }
    private Cart newCart(int from) { return new Cart(from); }
    private Object anyCart() { return new Cart(); }
    /** Adds. */
    @Test void adds() {
        Cart crt = Carts.holding(PRESENT);
    }
    /** Adds again. */
    @Test void addsAgain() {
        Cart crt = new Cart();
    }
}
"""));
    }

    @Test
    void objectsAreMadeByTheHelpersThatMakeJustThoseCalls() throws Exception {
        ScriptStep items =
                new ScriptStep(CART, "getFreeFrom", "()I", new Value.ResultOf(1), List.of());
        List<Draft> drafts =
                List.of(
                        write(difference(is(5), is(0), cart(20), call("fee(I)I", of(1)))),
                        write(difference(is(0), is(1), NEW_CART, add("fountain pen"), items)));

        assertThat(drafts.get(0).test().code()).contains("assertEquals(5, newCart(20).fee(1));");
        assertThat(drafts.get(1).test().code()).contains("Carts.holding(PRESENT).getFreeFrom()");
        shop.run(drafts);
    }

    @Test
    void aFieldThatAHelperFillsStandsForItsObject() {
        assertThat(write(difference(is(5), is(0), cart(50), call("fee(I)I", of(2)))).test().code())
                .contains("assertEquals(5, usual.fee(2));");
    }

    @Test
    void aHelperWhoseTypeWouldNeedACastIsLeftAndTheTestLooksLikeItsNeighbours() {
        assertThat(
                        write(
                                        difference(
                                                IO,
                                                new StepOutcome.Completed(),
                                                NEW_CART,
                                                call("load(C)V", of('\n'))))
                                .test()
                                .code())
                .startsWith("/** Tests that {@code load} rejects line feed. */\n@Test")
                .contains("Cart crt = new Cart();", "() -> crt.load(");
    }

    @Test
    void aTestThatBuildsLessByHandReadsBetter() {
        Draft plain = write(difference(is(5), is(0), cart(50), call("fee(I)I", of(3))));
        Draft roundabout =
                write(
                        difference(
                                new StepOutcome.Completed(),
                                new StepOutcome.Returned(Value.NULL),
                                NEW_CART,
                                call("load(C)V", of('a')),
                                call("hidden()Ljava/lang/Object;")));

        assertThat(plain.readsBetterThan(roundabout)).isTrue();
        assertThat(roundabout.readsBetterThan(plain)).isFalse();
        assertThat(plain.readsBetterThan(plain)).isFalse();
    }

    private static ScriptStep cart(int freeFrom) {
        return new ScriptStep(CART, "<init>", "(I)V", null, List.of(of(freeFrom)));
    }

    private static Draft write(Difference difference) {
        TestWriter writer = shop.writer();
        return writer.write(
                        writer.targets(shop.mutant(), List.of()).get(0),
                        new FoundScript(shop.mutant(), difference, null))
                .orElseThrow();
    }
}
