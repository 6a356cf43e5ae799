package dev.mutastic.core.engine.trial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.project.TestSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ModuleVisitor;
import org.objectweb.asm.Opcodes;

class FreshLoadersTest {
    @Test
    void aNewLoaderMustRenewEveryTest(@TempDir Path root) throws IOException {
        Files.createFile(Files.createDirectory(root.resolve("shop")).resolve("OwnTest.class"));

        assertThat(suffice(root, false, "kit-1.jar", "shop.OwnTest")).isTrue();
        assertThat(suffice(root, false, "kit-1.jar", "shop.OwnTest", "kit.ScannedTest")).isFalse();
        assertThat(suffice(root, false, "quarkus-junit-3.33.2.jar", "shop.OwnTest")).isFalse();
    }

    @Test
    void aNamedModuleIsRenewedUnlessItProvidesAService(@TempDir Path root) throws IOException {
        describe(root);
        assertThat(suffice(root, true, "kit-1.jar")).isTrue();
        describe(root, "shop/CardFee");
        assertThat(suffice(root, true, "kit-1.jar")).isFalse();
        assertThat(suffice(root, false, "kit-1.jar")).isTrue();
    }

    private static void describe(Path root, String... providers) throws IOException {
        ClassWriter descriptor = new ClassWriter(0);
        descriptor.visit(Opcodes.V9, Opcodes.ACC_MODULE, "module-info", null, null, null);
        ModuleVisitor module = descriptor.visitModule("shop", 0, null);
        for (String provider : providers) {
            module.visitProvide("shop/Fee", provider);
        }
        module.visitEnd();
        Files.write(root.resolve("module-info.class"), descriptor.toByteArray());
    }

    private static boolean suffice(Path root, boolean modular, String library, String... tests) {
        return FreshLoaders.suffice(
                new TestSetup(
                        "default-test",
                        Path.of("java"),
                        List.of(),
                        List.of(root, Path.of(library)),
                        modular,
                        Map.of(),
                        Map.of(),
                        root,
                        true,
                        List.of(root),
                        List.of(tests),
                        List.of(),
                        Map.of(),
                        "filesystem",
                        true,
                        TestSetup.Rules.USUAL));
    }
}
