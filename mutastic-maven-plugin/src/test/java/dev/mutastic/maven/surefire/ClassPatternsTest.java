package dev.mutastic.maven.surefire;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The server must find just the classes that Surefire's own matcher does. */
class ClassPatternsTest {
    @TempDir static Path folder;

    @BeforeAll
    static void writeClasses() throws IOException {
        for (String place :
                List.of("", "shop/", "org/shop/", "shop/it/", "shopping/", "TestKit/")) {
            for (String name :
                    List.of("CartTest", "TestCart", "Test", "Cart", "CartTest$Empty", "carttest")) {
                Files.createDirectories(folder.resolve(place));
                Files.createFile(folder.resolve(place + name + ".class"));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "**/*Test.java",
                "**/Test*.class",
                "*Test",
                "CartTest",
                "**/*$*",
                "*",
                "shop/CartTest.java",
                "org/shop/*.java",
                "shop/**/*Test*",
                "**/shop*/*",
                "*/it/C*t",
                "**/**/Cart"
            })
    void aPlainGlobMeansTheSame(String glob) {
        List<String> one = List.of(glob);
        List<String> all = List.of("**/*.java");

        assertThat(ClassFiles.patterns(folder, one, List.of()).orElseThrow().classes())
                .isNotEmpty()
                .isEqualTo(ClassFiles.matching(folder, one, List.of()));
        assertThat(ClassFiles.patterns(folder, all, one).orElseThrow().classes())
                .isEqualTo(ClassFiles.matching(folder, all, one));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%regex[.*]",
                "!Cart",
                "Cart#adds",
                "shop.*",
                "shop/**",
                "A,B",
                "Car?",
                "*.*"
            })
    void anyOtherIsLeftToSurefire(String glob) {
        assertThat(ClassFiles.patterns(folder, List.of(glob), List.of())).isEmpty();
    }
}
