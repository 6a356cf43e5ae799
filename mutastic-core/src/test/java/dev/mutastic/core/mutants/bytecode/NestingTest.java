package dev.mutastic.core.mutants.bytecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.testing.Snippet;
import java.util.List;
import org.junit.jupiter.api.Test;

class NestingTest {
    private final List<CompiledClass> classes =
            Snippet.compile(
                            """
                    package shop;
                    class Ev { class Plain {} }
                    class Ev$il {
                        class In$ner { class Deep {} }
                        Object make() {
                            class Lo$cal {}
                            return new Object() {};
                        }
                    }
                    class $Odd$1$ {}
                    """)
                    .classes();

    @Test
    void tellsADollarInANameFromTheMarkOfANestedClass() {
        assertThat(classes)
                .extracting(CompiledClass::nameInSource)
                .containsExactlyInAnyOrder(
                        "Ev",
                        "Ev.Plain",
                        "Ev$il",
                        "Ev$il.In$ner",
                        "Ev$il.In$ner.Deep",
                        "Ev$il.Lo$cal",
                        "Ev$il.(anonymous)",
                        "$Odd$1$");
    }

    @Test
    void findsTheTopLevelClassAndGuessesOnlyForAnUnknownOne() {
        Nesting nesting = Nesting.around(classes.get(0));

        assertThat(nesting.topLevel("shop/Ev$il$In$ner$Deep")).isEqualTo("shop/Ev$il");
        assertThat(nesting.simpleName("shop/Ev$il$In$ner")).isEqualTo("In$ner");
        assertThat(nesting.inSource("java/util/Map$Entry")).isEqualTo("Map.Entry");
    }
}
