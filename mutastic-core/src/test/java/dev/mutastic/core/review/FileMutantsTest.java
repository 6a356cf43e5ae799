package dev.mutastic.core.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileMutantsTest {
    @Test
    void aSourceIsKnownByItsNameOnlyIfItsFolderIsUnknown(@TempDir Path folder) throws IOException {
        Path root = folder.toRealPath();
        Path changed = Files.createFile(Files.createDirectory(root.resolve("kt")).resolve("A.kt"));
        Path namesake = Files.createFile(root.resolve("A.kt"));
        Set<Path> files = Set.of(changed);

        assertThat(FileMutants.among(files, changed)).contains(changed);
        assertThat(FileMutants.among(files, namesake)).isEmpty();
        assertThat(FileMutants.among(files, root.resolve("src/main/kotlin/A.kt")))
                .contains(changed);
        assertThat(FileMutants.among(files, root.resolve("src/main/kotlin/B.kt"))).isEmpty();
    }
}
