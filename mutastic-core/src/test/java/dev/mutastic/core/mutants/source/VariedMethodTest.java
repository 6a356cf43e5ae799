package dev.mutastic.core.mutants.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariedMethodTest {
    private static final String SOURCE =
            """
            class CartTest {
                void fills() {
                    int price = 5;
                    Cart cart = new Cart(LIMIT);
                    later(() -> cart.add(1));
                    cart.add(price);
                    assertEquals(7, cart.add(2));
                    cart.add(3);
                }
            }
            """;

    private MethodText method;
    private VariedMethod varied;

    @BeforeEach
    void parse(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("CartTest.java"), SOURCE);
        method = MethodText.allIn(file, StandardCharsets.UTF_8, "CartTest").get(0);
        varied = VariedMethod.of(method).orElseThrow();
    }

    @Test
    void changesAnArgumentOutsideLambdasAndEndsWithItsCall() {
        assertThat(varied.changeArgument("add", 1, 0, 1, "0")).isTrue();
        assertThat(varied.endWith(method.call("add", 7, 0).orElseThrow())).isTrue();

        assertThat(text()).endsWith("cart.add(1)); cart.add(price); cart.add(0); }");
    }

    @Test
    void changesAVariableOrAConstructorsArgumentAndRepeatsACall() {
        varied.changeVariable("price", "-1");
        varied.changeArgument("Cart", 0, 0, 1, "9");
        varied.repeatCall("add", 0);

        assertThat(text())
                .contains("int price = -1; Cart cart = new Cart(9);")
                .contains("cart.add(price); cart.add(price);");
    }

    @Test
    void hasNoPlaceForVarargsOrForAnInputThatIsCutOff() {
        assertThat(varied.changeArgument("add", 0, 0, 2, "0")).isFalse();

        varied.changeArgument("add", 2, 0, 1, "0");
        varied.endWith(method.call("add", 6, 0).orElseThrow());

        assertThat(varied.text()).isEmpty();
    }

    private String text() {
        return varied.text().orElseThrow().text().replaceAll("\\s+", " ");
    }
}
