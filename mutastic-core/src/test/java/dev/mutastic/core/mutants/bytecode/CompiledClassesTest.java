package dev.mutastic.core.mutants.bytecode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class CompiledClassesTest {
    /**
     * As Java 5 compiled {@code try { return n; } finally { n++; }}: a subroutine, and no frames.
     */
    private static byte[] oldClass(String name, int version) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(version, 0, name, null, "java/lang/Object", null);
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "f", "(I)I", null, null);
        Label start = new Label();
        Label subroutine = new Label();
        code.visitLabel(start);
        code.visitLineNumber(1, start);
        code.visitVarInsn(Opcodes.ILOAD, 0);
        code.visitVarInsn(Opcodes.ISTORE, 1);
        code.visitJumpInsn(Opcodes.JSR, subroutine);
        code.visitVarInsn(Opcodes.ILOAD, 1);
        code.visitInsn(Opcodes.IRETURN);
        code.visitLabel(subroutine);
        code.visitVarInsn(Opcodes.ASTORE, 2);
        code.visitIincInsn(0, 1);
        code.visitVarInsn(Opcodes.RET, 2);
        code.visitMaxs(0, 0);
        return writer.toByteArray();
    }

    private static void write(Path file, byte[] bytes) throws IOException {
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
    }

    @Test
    void readsOnlyTheModulesOwnClasses(@TempDir Path folder) throws IOException {
        write(folder.resolve("a/B.class"), oldClass("a/B", Opcodes.V1_5));
        write(folder.resolve("A.class"), oldClass("A", Opcodes.V1_5));
        write(folder.resolve("templates/C.class"), oldClass("C", Opcodes.V1_5));
        for (String other :
                List.of(
                        "module-info.class",
                        "a/package-info.class",
                        "META-INF/versions/9/A.class")) {
            write(folder.resolve(other), new byte[0]);
        }
        assertThat(CompiledClasses.read(List.of(folder)))
                .extracting(CompiledClass::name)
                .containsExactly("A", "a.B");
        assertThat(CompiledClasses.read(List.of(folder.resolve("missing")))).isEmpty();
    }

    @Test
    void oldClassFilesHaveMutants(@TempDir Path folder) throws IOException {
        write(folder.resolve("A.class"), oldClass("A", Opcodes.V1_5));
        assertThat(
                        MutantFinder.find(
                                CompiledClasses.read(List.of(folder)),
                                MutantSelection.of(Operators.select(List.of("pit")))))
                .extracting(Mutant::operator)
                .containsExactly("mutastic/return-value", "mutastic/increment");
    }

    @Test
    void namesAFileThatIsTooNewOrBroken(@TempDir Path folder) throws IOException {
        write(folder.resolve("A.class"), oldClass("A", 143));
        assertThatThrownBy(() -> CompiledClasses.read(List.of(folder)))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("A.class: it was compiled for Java 99");
        for (int length : new int[] {0, 40}) {
            write(folder.resolve("A.class"), Arrays.copyOf(oldClass("A", Opcodes.V1_5), length));
            assertThatThrownBy(() -> CompiledClasses.read(List.of(folder)))
                    .isInstanceOf(SetupException.class)
                    .hasMessageContaining("A.class: it is not a valid class file");
        }
    }
}
