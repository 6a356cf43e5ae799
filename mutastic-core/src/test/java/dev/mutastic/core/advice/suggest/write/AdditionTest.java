package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.ValuePlace;
import dev.mutastic.core.mutants.source.MethodText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdditionTest {
    private static final String SOURCE =
            """
            class CartTest {
              @Override
              @Test(timeout = 5) @MethodSource()
              public void fills() {
                run(() -> cart.add(0)); cart.add(1).add(2);
                if (open) {
                  int total = cart
                      .total();
                }
                while (cart.drop()) { }
                if (open) cart.add(3);
              }
            }
            """;

    private static MethodText method;

    @BeforeAll
    static void parse(@TempDir Path folder) throws IOException {
        Path file =
                Files.writeString(folder.resolve("CartTest.java"), SOURCE.replace("\n", "\r\n"));
        method = MethodText.allIn(file, StandardCharsets.UTF_8, "CartTest").get(0);
    }

    @Test
    void aKeptResultIsCheckedInItsOwnBlock() {
        Addition addition = at(ValuePlace.Kind.RESULT, "total", 8, 0).orElseThrow();

        assertThat(addition.value()).isEqualTo("total");
        assertThat(addition.instruction("check();", "CartTest#fills"))
                .isEqualTo("Add `check();` to CartTest#fills, after line 8.");
        assertThat(addition.renamed(addition.edited("check();", "  "), "again", ""))
                .isEqualTo(
                        """
                        @Test(timeout = 5) @MethodSource("fills")
                        public void again() {
                          run(() -> cart.add(0)); cart.add(1).add(2);
                          if (open) {
                            int total = cart
                                .total();
                            check();
                          }
                          while (cart.drop()) { }
                          if (open) cart.add(3);
                        }\
                        """);
    }

    @Test
    void callsOfOneLineCountInTheOrderTheyRunAndNotInLambdas() {
        Addition inner = at(ValuePlace.Kind.RESULT, "add", 5, 0).orElseThrow();
        Addition outer = at(ValuePlace.Kind.RESULT, "add", 5, 1).orElseThrow();

        assertThat(inner.value()).isEqualTo("cart.add(1)");
        assertThat(inner.repeatsCall()).isTrue();
        assertThat(outer.renamed(outer.edited("check();", "  "), "again", ""))
                .contains("\n  run(() -> cart.add(0)); check();\n");
    }

    @Test
    void thereIsNoPlaceOutsideABlockOrAtAnEarlyReturn() {
        assertThat(at(ValuePlace.Kind.RESULT, "drop", 10, 0)).isEmpty();
        assertThat(at(ValuePlace.Kind.RESULT, "add", 11, 0)).isEmpty();
        assertThat(at(ValuePlace.Kind.VARIABLE, "cart", 11, 0)).isEmpty();
        assertThat(at(ValuePlace.Kind.VARIABLE, "cart", 12, 0)).isPresent();
    }

    private static Optional<Addition> at(ValuePlace.Kind kind, String name, int line, int ordinal) {
        return Addition.at(
                new ValuePlace("CartTest", "fills", kind, name, "I", null, line, ordinal), method);
    }
}
