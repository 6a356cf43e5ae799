package dev.mutastic.core.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputsOfAFolderTest {
    @Test
    void aNewFixtureBesideOneThatWasReadChangesTheHash(@TempDir Path root) throws IOException {
        Path folder = Files.createDirectories(root.resolve("src/test/cases"));
        Files.writeString(folder.resolve("one.txt"), "1");
        List<String> read = List.of("src/test/cases/one.txt");
        long before = Inputs.hashOfFiles(root, read);

        Files.writeString(folder.resolve("two.txt"), "2");

        assertThat(Inputs.hashOfFiles(root, read)).isNotEqualTo(before);
    }
}
