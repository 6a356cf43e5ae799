package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NewClassTest {
    @Test
    void assertsAsTheProjectDoesThoughNoClassCanTakeATest(@TempDir Path folder) throws IOException {
        String disabled =
                """
                package shop;
                import static org.assertj.core.api.Assertions.assertThat;
                import org.junit.jupiter.api.*;
                @Disabled class CartTest { @Test void a() { assertThat(1).isOne(); } }""";
        Shop shop = new Shop(folder).withTests(Map.of("shop.CartTest", disabled));

        assertThat(shop.writer().targets(shop.mutant(), List.of()))
                .singleElement()
                .extracting(Target::newFile)
                .asString()
                .contains("import static org.assertj.core.api.Assertions.*;", "class CartEdgeTest");
    }
}
