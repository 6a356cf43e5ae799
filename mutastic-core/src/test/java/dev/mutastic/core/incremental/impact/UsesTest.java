package dev.mutastic.core.incremental.impact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.testing.SnippetProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsesTest {
    @Test
    void codeThatFollowsSignaturesDependsOnEveryShape(@TempDir Path folder) throws IOException {
        String main =
                """
                package shop;
                class Walker {
                    Object walk() { return getClass().getMethods()[0].getReturnType(); }
                    Object name() { return getClass().getMethods()[0].getName(); }
                }
                """;
        SnippetProject shop = SnippetProject.in(folder, "Walker", main, "package shop; class T {}");
        CodeIndex index = CodeIndex.of(shop.layout(), List.of());

        assertThat(Uses.of(index, "shop.Walker#walk()Ljava/lang/Object;"))
                .contains(Uses.EVERY_SHAPE);
        assertThat(Uses.of(index, "shop.Walker#name()Ljava/lang/Object;"))
                .doesNotContain(Uses.EVERY_SHAPE);
    }
}
