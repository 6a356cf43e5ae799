package dev.mutastic.aggregator.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourcesTest {
    @TempDir Path disk;
    private final List<Path> folders = new ArrayList<>();
    private Sources sources;

    @BeforeEach
    void checkOut() throws IOException {
        for (String file :
                List.of(
                        "Outside.java",
                        "shared-src/Shared.java",
                        "shop/.env",
                        "shop/.git/config",
                        "shop/notes/Draft.java",
                        "shop/src/Cart.java",
                        "shop/src/keys.properties",
                        "shop/src-old/Old.java",
                        "shop/target/made/Made.java")) {
            Files.createDirectories(disk.resolve(file).getParent());
            Files.writeString(disk.resolve(file), file);
        }
        folders.addAll(List.of(disk.resolve("shop/src"), disk.resolve("shop/../shared-src")));
        sources = new Sources(disk.resolve("shop"), Map.of(), () -> folders);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../Outside.java",
                "src/../../Outside.java",
                "src\\..\\..\\Outside.java",
                "C:\\Outside.java",
                "src/\0/../../../Outside.java",
                ".env",
                ".git/config",
                "notes/Draft.java",
                "src/keys.properties",
                "src-old/Old.java",
                "src",
                ""
            })
    void readsNothingButSourceCodeInASourceFolder(String file) {
        assertThat(sources.textOf(file)).isEmpty();
    }

    @Test
    void readsNoAbsolutePathOutside() {
        assertThat(sources.textOf(disk.resolve("Outside.java").toString())).isEmpty();
    }

    @Test
    void readsFoldersOutsideTheModuleAndThoseThatCompilingAdds() {
        assertThat(sources.textOf("src/Cart.java")).isEqualTo("shop/src/Cart.java");
        assertThat(sources.textOf("../shared-src/Shared.java")).isEqualTo("shared-src/Shared.java");

        folders.add(disk.resolve("shop/target/made"));

        assertThat(sources.has("target/made/Made.java")).isTrue();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void followsOnlyLinksThatEndInSourceCode() throws IOException {
        link("shop/src/Out.java", "Outside.java");
        link("shop/src/up", "");
        link("shop/src/Keys.java", "shop/src/keys.properties");
        link("shop/src/Shared.java", "shared-src/Shared.java");
        folders.add(link("shop/linked", "shop/src-old"));

        assertThat(List.of("src/Out.java", "src/up/Outside.java", "src/Keys.java"))
                .noneMatch(sources::has);
        assertThat(List.of("src/Shared.java", "linked/Old.java")).allMatch(sources::has);
    }

    private Path link(String name, String target) throws IOException {
        return Files.createSymbolicLink(disk.resolve(name), disk.resolve(target));
    }
}
