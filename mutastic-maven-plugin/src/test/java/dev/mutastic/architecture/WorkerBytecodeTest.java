package dev.mutastic.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkerBytecodeTest {
    private static final int MAJOR_VERSION_OFFSET = 6;
    private static final int JAVA_8 = 52;

    @Test
    void theWorkerLoadsOnJava8() throws IOException {
        List<Path> classFiles;
        try (var files = Files.walk(BuildModule.WORKER.folder)) {
            classFiles = files.filter(file -> file.toString().endsWith(".class")).toList();
        }
        assertThat(classFiles).isNotEmpty();
        for (Path file : classFiles) {
            int major = ByteBuffer.wrap(Files.readAllBytes(file)).getShort(MAJOR_VERSION_OFFSET);
            assertThat(major).as("class file version of %s", file).isLessThanOrEqualTo(JAVA_8);
        }
    }
}
