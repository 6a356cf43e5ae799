package dev.mutastic.core.mutants.ignore;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceLinesTest {
    @Test
    void commentsAreNotCodeUnlessTheyAreInAString() {
        assertThat(SourceLines.sameCode("a = b;", "a /* was c */ = b; // for now")).isTrue();
        assertThat(SourceLines.sameCode("a = \"// one\";", "a = \"// two\";")).isFalse();
    }

    @Test
    void aLineOutsideTheFileIsEmpty(@TempDir Path root) throws IOException {
        Files.writeString(root.resolve("A.java"), "\uFEFFa();\n  a( ); // again\nb();");
        SourceLines lines = new SourceLines(root, StandardCharsets.UTF_8);

        assertThat(IntStream.rangeClosed(0, 4).mapToObj(line -> lines.at("A.java", line)))
                .containsExactly("", "a();", "a( ); // again", "b();", "");
        assertThat(lines.count("A.java", "a();")).isEqualTo(2);
        assertThat(lines.at("Gone.java", 1)).isEmpty();
    }
}
