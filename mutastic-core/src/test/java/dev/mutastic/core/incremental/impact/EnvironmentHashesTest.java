package dev.mutastic.core.incremental.impact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.project.TestSetup;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EnvironmentHashesTest {
    @TempDir Path folder;

    private final List<Path> jars = new ArrayList<>();
    private final Map<String, String> properties = new HashMap<>();
    private final Map<String, String> provider = new HashMap<>();
    private final List<String> arguments = new ArrayList<>();
    private final List<String> methods = new ArrayList<>();

    @Test
    void aReactorHasTheSameAtAnotherPath() {
        arguments.add("-javaagent:/one/repository/agent.jar");
        EnvironmentHashes here = in("here");
        arguments.set(0, "-javaagent:/other/agent.jar");
        properties.putAll(Map.of("mutastic.workers", "2", "basedir", "/there"));

        assertThat(in("there")).isEqualTo(here);
    }

    @Test
    void everySettingCounts() {
        List<EnvironmentHashes> seen = new ArrayList<>(List.of(in("here")));
        Stream.<Runnable>of(
                        () -> properties.put("mode", "fast"),
                        () -> properties.put("mode", "slow"),
                        () -> provider.put("groups", "slow"),
                        () -> arguments.add("-Xss1m"),
                        () -> methods.add("A#b"))
                .forEach(
                        change -> {
                            change.run();
                            seen.add(in("here"));
                        });

        assertThat(seen).extracting(EnvironmentHashes::settings).doesNotHaveDuplicates();
    }

    @Test
    void aJarCountsByItsContentsAndNotByItsNameOrTime() throws IOException {
        String first = withJar("a.jar", "one", 1);

        assertThat(withJar("b.jar", "one", 2_000_000_000_000L)).isEqualTo(first);
        assertThat(withJar("a.jar", "two", 1)).isNotEqualTo(first);
    }

    @Test
    void aJdkCountsByItsRelease() throws IOException {
        Files.createFile(Files.createDirectory(folder.resolve("bin")).resolve("java"));
        Files.writeString(folder.resolve("release"), "17");
        String older = in("here").jdk();
        Files.writeString(folder.resolve("release"), "21");

        assertThat(in("here").jdk()).isNotEqualTo(older);
    }

    private String withJar(String name, String content, long time) throws IOException {
        jars.clear();
        jars.add(folder.resolve(name));
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(jars.get(0)))) {
            ZipEntry file = new ZipEntry("A.class");
            file.setTime(time);
            jar.putNextEntry(file);
            jar.write(content.getBytes(StandardCharsets.UTF_8));
        }
        return in("here").dependencies();
    }

    private EnvironmentHashes in(String checkout) {
        Path upstream = folder.resolve(checkout).resolve("lib/target/classes");
        Path home = folder.resolve(checkout).resolve("app");
        Map<String, String> all = new HashMap<>(properties);
        all.putAll(
                Map.of("surefire.test.class.path", upstream.toString(), "home", home.toString()));
        return EnvironmentHashes.of(
                new TestSetup(
                        "default-test",
                        folder.resolve("bin/java"),
                        arguments,
                        Stream.concat(Stream.of(upstream), jars.stream()).toList(),
                        false,
                        Map.of(),
                        all,
                        home,
                        true,
                        List.of(),
                        List.of(),
                        methods,
                        provider,
                        "filesystem",
                        true));
    }
}
