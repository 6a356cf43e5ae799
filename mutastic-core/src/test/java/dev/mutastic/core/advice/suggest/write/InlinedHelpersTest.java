package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.ChangedValue;
import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.ValuePlace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InlinedHelpersTest {
    private static final String SOURCE =
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            import org.junit.jupiter.api.Test;
            class CartTest {
                @Test
                void bigOrder() {
                    Cart cart = new Cart();
                    order(cart, "pen");
                    assertNotNull(cart);
                }
                @Test
                void early() {
                    leave(new Cart());
                }
                private void order(Cart cart, String item) {
                    order(cart, 100);
                }
                private void order(Cart cart, int total) {
                    cart.discount(total);
                }
                private void leave(Cart cart) {
                    if (cart == null) return;
                    cart.discount(100);
                }
            }
            """;

    private static Shop shop;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        shop = new Shop(folder).withTests(Map.of("shop.CartTest", SOURCE));
    }

    @Test
    void aCopyHasTheStatementsOfTheOverloadsThatLeadToTheCall() {
        Draft cut = copiesOf("bigOrder", "order", 19).get(0);

        assertThat(cut.test().code())
                .isEqualTo(
                        """
                        @Test
                        void discountHandlesTotalEqualToBigOrder() {
                            Cart cart = new Cart();
                            int total = 100;
                            assertEquals(10, cart.discount(total));
                        }""");
        assertThat(cut.fix()).isNull();
    }

    @Test
    void thereIsNoCopyOfAHelperThatReturnsEarlyOrThatTheTestDoesNotCall() {
        assertThat(copiesOf("early", "leave", 23)).isEmpty();
        assertThat(copiesOf("early", "order", 19)).isEmpty();
    }

    private static List<Draft> copiesOf(String test, String helper, int line) {
        ValuePlace spot =
                new ValuePlace(
                        "shop/CartTest",
                        helper,
                        ValuePlace.Kind.RESULT_IN_HELPER,
                        "discount",
                        "I",
                        null,
                        line,
                        0);
        Difference difference =
                new Difference(
                        new Script(List.of(), null),
                        new StepOutcome.Returned(new Value.Literal(10)),
                        new StepOutcome.Returned(new Value.Literal(0)));
        return shop.writer()
                .write(
                        shop.mutant(),
                        List.of(new ChangedValue("shop.CartTest#" + test, spot, difference)));
    }
}
