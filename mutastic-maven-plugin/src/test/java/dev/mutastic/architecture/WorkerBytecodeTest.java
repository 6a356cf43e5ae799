package dev.mutastic.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WorkerBytecodeTest {
    private static final int MAJOR_VERSION_OFFSET = 6;
    private static final int JAVA_8 = 52;

    @ParameterizedTest
    @EnumSource(names = {"WORKER", "EXPECT"})
    void whatSharesTheTestJvmLoadsOnJava8(BuildModule module) throws IOException {
        List<Path> classFiles;
        try (var files = Files.walk(module.folder)) {
            classFiles = files.filter(file -> file.toString().endsWith(".class")).toList();
        }
        assertThat(classFiles).isNotEmpty();
        for (Path file : classFiles) {
            int major = ByteBuffer.wrap(Files.readAllBytes(file)).getShort(MAJOR_VERSION_OFFSET);
            assertThat(major).as("class file version of %s", file).isLessThanOrEqualTo(JAVA_8);
        }
    }
}
