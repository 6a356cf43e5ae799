package dev.mutastic.core.incremental.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.testing.SnippetProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OtherModuleTest {
    private static final String CODE =
            "package shop; class Fee { int of(int a) { return a + 1; } }";

    @TempDir Path folder;

    @Test
    void changesWithCodeAndTheNamesOfResourcesButNotWithLines() throws IOException {
        Path classes = compile("first", CODE);
        String first = OtherModule.hashOf(classes);

        assertThat(OtherModule.hashOf(compile("moved", "// note\n\n" + CODE))).isEqualTo(first);
        assertThat(OtherModule.hashOf(compile("edited", CODE.replace("1", "2"))))
                .isNotEqualTo(first);
        Files.writeString(classes.resolve("fees.csv"), "1");
        String second = OtherModule.hashOf(classes);
        assertThat(second).isNotEqualTo(first);
        Files.writeString(classes.resolve("fees.csv"), "2");
        assertThat(OtherModule.hashOf(classes)).isEqualTo(second);
    }

    private Path compile(String name, String code) throws IOException {
        Path into = Files.createDirectory(folder.resolve(name));
        return SnippetProject.in(into, "Fee", code, "package shop; class FeeTest {}")
                .layout()
                .classes()
                .get(0);
    }
}
