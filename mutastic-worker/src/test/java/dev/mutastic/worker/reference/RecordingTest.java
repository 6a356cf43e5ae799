package dev.mutastic.worker.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {

    @Test
    void aPathWithSpacesIsOneWordOfTheCommand(@TempDir Path parent) throws IOException {
        Files.createDirectory(parent.resolve("my"));
        Path folder = Files.createDirectory(parent.resolve("my  own project"));
        Path jar = Files.createFile(folder.resolve("booter.jar"));

        assertThat(CommandRecorder.words(jar + " " + folder + " dump settings"))
                .containsExactly(jar.toString(), folder.toString(), "dump", "settings");
    }

    @Test
    void everyProviderGivesATestTheSameName() {
        for (String name : new String[] {"adds", "adds(int)[1]", "adds[0](shop.Sums)"}) {
            assertThat(ReportedTest.nameOf("shop.Sums", name)).isEqualTo("shop.Sums#adds");
        }
        assertThat(ReportedTest.nameOf("shop.Sums", "shop.Sums.adds")).isEqualTo("shop.Sums#adds");
        assertThat(ReportedTest.nameOf("shop.Sums", null)).isEqualTo("shop.Sums");
        assertThat(ReportedTest.nameOf("shop.Sums", "shop.Sums")).isEqualTo("shop.Sums");
    }
}
