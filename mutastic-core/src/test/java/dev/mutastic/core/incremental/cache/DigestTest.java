package dev.mutastic.core.incremental.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DigestTest {
    @TempDir Path temp;

    @Test
    void namesAndBytesCountButNotWhereTheyLie() throws IOException {
        String plain = hash(write(temp.resolve("one"), "a/B.class", "x"));
        Path jar = temp.resolve("two.jar");
        try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            write(zip.getPath("/"), "a/B.class", "x");
            write(zip.getPath("/"), "META-INF/MANIFEST.MF", "Built: today");
        }

        assertThat(hash(jar)).isEqualTo(plain);
        assertThat(hash(write(temp.resolve("edited"), "a/B.class", "y"))).isNotEqualTo(plain);
        assertThat(hash(write(temp.resolve("renamed"), "a/C.class", "x"))).isNotEqualTo(plain);
        assertThat(hash(temp.resolve("missing"))).isEqualTo(new Digest().finish());
    }

    @Test
    void aReleaseThatIsReplacedUnderItsNameHashesDifferently() throws IOException {
        Path jar = Files.writeString(temp.resolve("fees-1.0.jar"), "one");
        String first = new Digest().addBytes("release", jar).finish();

        Files.writeString(jar, "two");

        assertThat(new Digest().addBytes("release", jar).finish()).isNotEqualTo(first);
    }

    private static Path write(Path root, String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        Files.writeString(root.resolve(name), text);
        return root;
    }

    private static String hash(Path root) {
        return new Digest().addContents("classes", root).finish();
    }
}
