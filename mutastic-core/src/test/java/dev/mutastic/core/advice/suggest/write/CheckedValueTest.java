package dev.mutastic.core.advice.suggest.write;

import static dev.mutastic.core.advice.suggest.write.CartScripts.CART;
import static dev.mutastic.core.advice.suggest.write.CartScripts.NEW_CART;
import static dev.mutastic.core.advice.suggest.write.CartScripts.call;
import static dev.mutastic.core.advice.suggest.write.CartScripts.difference;
import static dev.mutastic.core.advice.suggest.write.CartScripts.is;
import static dev.mutastic.core.advice.suggest.write.CartScripts.of;
import static dev.mutastic.core.advice.suggest.write.MarkedCart.DONE;
import static dev.mutastic.core.advice.suggest.write.MarkedCart.REFUSED;
import static dev.mutastic.core.advice.suggest.write.MarkedCart.TEXT;
import static dev.mutastic.core.advice.suggest.write.MarkedCart.cart;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Type;

/** What a test asserts, and how it spells that. */
class CheckedValueTest {
    private static final Type LIST = Type.getType(List.class);
    private static MarkedCart marked;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        marked = new MarkedCart(folder);
    }

    @Test
    void aConstructorIsNotAssertedToGiveAnObject() {
        assertThat(
                        marked.write(
                                        marked.mutant("tax", ""),
                                        difference(DONE, REFUSED, cart(0, 5)))
                                .shownCode())
                .contains(
                        "constructorAcceptsZeroSlots()",
                        "assertDoesNotThrow(() -> new Cart(0, 5));");
    }

    @Test
    void anArgumentThatTheMutantRefusesIsReadBack() {
        assertThat(
                        marked.write(
                                        marked.mutant("tax", ""),
                                        difference(DONE, REFUSED, cart(2, 0)))
                                .shownCode())
                .contains(
                        "constructorAcceptsZeroGrams()",
                        "assertEquals(0, new Cart(2, 0).getGrams());");
    }

    @Test
    void aFactoryIsCheckedByTheClassThatItMakes() {
        assertThat(
                        marked.write(
                                        marked.mutant("tax", ""),
                                        difference(
                                                DONE,
                                                new StepOutcome.Returned(Value.NULL),
                                                NEW_CART,
                                                call("task()Ljava/lang/Runnable;")))
                                .code())
                .contains("assertInstanceOf(Cart.Task.class, new Cart().task());");
    }

    @Test
    void aValueOfTheJdkIsComparedAsItselfAndNotByItsText() {
        ScriptStep text =
                new ScriptStep(
                        Type.getType(Object.class),
                        "toString",
                        "()" + TEXT,
                        new Value.ResultOf(1),
                        List.of());

        assertThat(
                        marked.write(
                                        marked.mutant("tax", ""),
                                        difference(
                                                is("0.5"),
                                                is("0"),
                                                NEW_CART,
                                                call("price()Ljava/math/BigDecimal;"),
                                                text))
                                .shownCode())
                .contains("assertEquals(new BigDecimal(\"0.5\"), new Cart().price());");
    }

    @Test
    void anArrayIsReadAsAnArray() {
        ScriptStep list =
                new ScriptStep(
                        Type.getType(Arrays.class),
                        "asList",
                        "([Ljava/lang/Object;)Ljava/util/List;",
                        null,
                        List.of(new Value.ResultOf(1)));
        ScriptStep size = new ScriptStep(LIST, "size", "()I", new Value.ResultOf(2), List.of());
        ScriptStep first =
                new ScriptStep(
                        LIST,
                        "get",
                        "(I)Ljava/lang/Object;",
                        new Value.ResultOf(2),
                        List.of(of(0)));
        ScriptStep labels = call("labels()[" + TEXT);

        assertThat(
                        marked.write(
                                        marked.mutant("tax", ""),
                                        difference(is(1), is(0), NEW_CART, labels, list, size))
                                .code())
                .contains("assertEquals(1, new Cart().labels().length);");
        assertThat(
                        marked.write(
                                        marked.mutant("tax", ""),
                                        difference(is("a"), is(""), NEW_CART, labels, list, first))
                                .code())
                .contains("assertEquals(\"a\", new Cart().labels()[0]);");
    }

    @Test
    void aLongTextThatComesBackIsWrittenOnce() {
        String text = "one two three four five";

        assertThat(
                        marked.write(
                                        marked.mutant("escape", ""),
                                        difference(
                                                is(text),
                                                is(""),
                                                NEW_CART,
                                                call("escape(" + TEXT + ")" + TEXT, of(text))))
                                .code())
                .contains(
                        "String text = \"" + text + "\";",
                        "assertEquals(text, new Cart().escape(text));");
    }

    @Test
    void aListOfFieldsIsCheckedForTheOneThatChanges() {
        Difference listed =
                difference(
                        is("Cart[grams=5, closed=false]"),
                        is("Cart[grams=-5, closed=false]"),
                        NEW_CART,
                        call("add(I)V", of(5)),
                        call("toString()" + TEXT));

        assertThat(marked.write(marked.mutant("add", "arithmetic"), listed).code())
                .contains(
                        "addUpdatesGrams()", "assertTrue(cart.toString().contains(\"grams=5\"));");
    }

    @Test
    void aConstantThatReturnsItselfIsExpectedBack() {
        ScriptStep retain =
                new ScriptStep(
                        CART,
                        "retain",
                        "()Lshop/Cart;",
                        new Value.Constant(CART, "EMPTY", CART),
                        List.of());

        assertThat(
                        marked.write(
                                        marked.mutant("retain", ""),
                                        difference(
                                                DONE, new StepOutcome.Returned(Value.NULL), retain))
                                .code())
                .contains(
                        "retainReturnsSameInstanceForEmpty()",
                        "assertSame(Cart.EMPTY, Cart.EMPTY.retain());");
    }
}
