package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.SuggestedTest;
import java.util.List;
import org.junit.jupiter.api.Test;

class StubsTest {
    private static final String CODE =
            """
            void pays() {
                when(bank.open()).thenReturn(true);
                org.mockito.Mockito.doReturn(";")
                        .when(bank).name(); // unused
                till.pay();
            }""";

    private static final SuggestedTest TEST =
            SuggestedTest.of("TillTest", "pays", CODE, "", "", "")
                    .withTidy(
                            CODE.replace("org.mockito.Mockito.", ""),
                            List.of("import static org.mockito.Mockito.doReturn;"));

    @Test
    void aStubGoesWithAllItsLinesAndItsImport() {
        SuggestedTest rest = Stubs.without(TEST, List.of(4)).orElseThrow();

        assertThat(rest.code())
                .isEqualTo(
                        "void pays() {\n    when(bank.open()).thenReturn(true);\n    till.pay();\n}");
        assertThat(rest.shownImports()).isEmpty();
    }

    @Test
    void noOtherStatementGoes() {
        assertThat(Stubs.without(TEST, List.of(1, 5))).isEmpty();
    }
}
