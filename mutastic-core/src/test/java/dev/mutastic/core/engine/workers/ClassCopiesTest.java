package dev.mutastic.core.engine.workers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.testing.ShadedJar;
import dev.mutastic.core.testing.SnippetProject;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

class ClassCopiesTest {
    private final ClassCopies copies = new ClassCopies();
    @TempDir private Path folder;
    private Path jar;
    private Path fees;
    private List<Path> classFiles;

    @BeforeEach
    void pack() throws IOException {
        String main =
                "package shop; class Fees { Object make() { return new Library(); } } class Library {} class Changed {}";
        Path classes =
                SnippetProject.in(folder, "Fees", main, "package shop; class FeesTest {}")
                        .layout()
                        .classes()
                        .get(0);
        jar = folder.resolve("shop.jar");
        ShadedJar.write(classes, jar);
        Files.setLastModifiedTime(jar, FileTime.fromMillis(0));
        fees = classes.resolve("shop/Fees.class");
        classFiles = List.of(fees, classes.resolve("shop/Changed.class"));
    }

    @Test
    void aJarHoldsTheClassesWhoseCodeItHas() {
        assertThat(copies.heldBy(jar, classFiles)).containsExactly(fees);
    }

    @Test
    void aSignedJarIsLeftAlone() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            Files.createFile(Files.createDirectory(zip.getPath("META-INF")).resolve("SHOP.SF"));
        }
        Files.setLastModifiedTime(jar, FileTime.fromMillis(0));

        assertThat(copies.heldBy(jar, classFiles)).isEmpty();
    }

    @Test
    void aTestThatFailsOnAnyRewrittenJarLeavesItsClassesUntried() {
        copies.heldBy(jar, classFiles);

        assertThat(
                        copies.<Integer>untilHarmless(
                                () -> copies.holding(classFiles).size(), failures -> failures))
                .isZero();
        assertThat(copies.obstacle(fees)).get().asString().contains("fails on any copy");
    }

    @Test
    void aTestThatFailsAnywayChangesNothing() {
        copies.heldBy(jar, classFiles);
        copies.<Integer>untilHarmless(() -> 1, failures -> failures);

        assertThat(copies.holding(classFiles)).hasSize(1);
        assertThat(copies.obstacle(fees)).isEmpty();
    }

    @Test
    void theSameCodeUnderAnotherNameIsNotChangedAndNotMissed() throws IOException {
        ClassWriter moved = new ClassWriter(0);
        new ClassReader(Files.readAllBytes(fees))
                .accept(
                        new ClassRemapper(
                                moved, new SimpleRemapper(Opcodes.ASM9, "shop/Fees", "other/Fees")),
                        0);
        Path log = folder.resolve("log");
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(log))) {
            out.writeUTF("jar:nested:/work/app.jar/!BOOT-INF/classes/!/");
            out.writeInt(moved.toByteArray().length);
            out.write(moved.toByteArray());
            out.writeUTF("a report that was cut short");
        }

        copies.read(log, classFiles);

        assertThat(copies.of(fees)).isEmpty();
        assertThat(copies.obstacle(fees)).get().asString().contains("other.Fees from app.jar");
    }
}
