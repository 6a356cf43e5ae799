package dev.mutastic.core.mutants;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.bytecode.Callers;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.operator.Operators;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** The classes are written as Kotlin writes them; the Invoker project has the real compiler's. */
class InlineCopiesTest {
    @TempDir Path main;
    @TempDir Path tests;
    @TempDir Path lender;

    @Test
    void changesCopiesInClassesThatAreNotSelected() throws IOException {
        write(main, "Sums", "Sums", Opcodes.IADD);
        write(main, "Caller", "Sums", Opcodes.IADD);

        assertThat(find("Sums"))
                .singleElement()
                .satisfies(
                        mutant -> {
                            assertThat(mutant.skip()).isNull();
                            assertThat(mutant.copies())
                                    .map(Mutant.Copy::site)
                                    .map(
                                            at ->
                                                    at.owner().name()
                                                            + " "
                                                            + at.home().name()
                                                            + at.line())
                                    .containsExactly("Sums Sums4", "Caller Sums4");
                        });
        assertThat(find("Caller")).isEmpty();
    }

    @Test
    void keepsTheFingerprintWhenACallerIsAdded() throws IOException {
        write(main, "Sums", "Sums", Opcodes.IADD);
        String alone = find("*").get(0).fingerprint();
        write(main, "Caller", "Sums", Opcodes.IADD);

        assertThat(find("*")).map(Mutant::fingerprint).containsExactly(alone);
    }

    @Test
    void skipsAChangeThatACopyCannotTake() throws IOException {
        write(main, "Sums", "Sums", Opcodes.IADD);
        write(main, "Caller", "Sums", Opcodes.POP);

        assertThat(find("*").toString()).containsOnlyOnce("cannot take the change");
    }

    @Test
    void changesCopiesInTestsAndOtherModulesAndNothingOfTheirOwn() throws IOException {
        write(main, "Sums", "Sums", Opcodes.IADD);
        write(tests, "SumsTest", "Sums", Opcodes.IADD);
        write(tests, "Fixture", "Fixture", Opcodes.IADD);
        Files.writeString(tests.resolve("Broken.class"), "a resource");
        write(lender, "Shop", "Sums", Opcodes.IADD);

        List<Mutant> mutants = find("*");

        assertThat(mutants).singleElement().extracting(Mutant::skip).isNull();
        assertThat(mutants.get(0).copies())
                .map(copy -> copy.site().owner().name())
                .containsExactly("Sums", "SumsTest", "Shop");
    }

    @Test
    void skipsCodeThatIsInlinedIntoAClassWhoseNameIsTaken() throws IOException {
        write(main, "Sums", "Sums", Opcodes.IADD);
        write(tests, "SumsTest", "Sums", Opcodes.IADD);
        write(lender, "SumsTest", "SumsTest", Opcodes.IADD);

        assertThat(find("*").toString()).containsOnlyOnce("shares its name");
    }

    @Test
    void skipsCodeThatIsInlinedIntoAJar() throws IOException {
        write(main, "Sums", "Sums", Opcodes.IADD);
        try (FileSystem jar =
                FileSystems.newFileSystem(lender.resolve("shop.jar"), Map.of("create", "true"))) {
            write(jar.getPath("/"), "Shop", "Sums", Opcodes.IADD);
        }

        assertThat(find("*").toString()).containsOnlyOnce("in a jar");
    }

    @Test
    void leavesALibrarysCodeAlone() throws IOException {
        write(main, "Caller", "kotlin/Library", Opcodes.IADD);

        assertThat(find("*")).isEmpty();
    }

    @Test
    void namesNoLambdaByItsNumber() {
        assertThat(SiteShapes.unnumbered("$this$f_u24lambda_u241_u240"))
                .isEqualTo(SiteShapes.unnumbered("$this$f_u24lambda_u247_u242"));
        assertThat(SiteShapes.unnumbered("f$lambda-3"))
                .isEqualTo(SiteShapes.unnumbered("f$lambda$0"));
    }

    private List<Mutant> find(String include) {
        List<CompiledClass> classes = CompiledClasses.read(List.of(main));
        return MutantFinder.find(
                classes,
                () -> Callers.read(List.of(tests, lender, lender.resolve("shop.jar")), classes),
                new MutantSelection(
                        Operators.select(List.of("mutastic/arithmetic")),
                        List.of(include),
                        List.of(),
                        List.of(),
                        List.of()));
    }

    /** A class with the body of {@code sum}, which is on line 4 of {@code home}. */
    private static void write(Path folder, String name, String home, int opcode)
            throws IOException {
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
        type.visitSource(
                name + ".kt",
                "*S Kotlin\n*F\n+ 1 %s.kt\n%s\n+ 2 %s.kt\n%s\n*L\n1#1,9:1\n4#2:10\n*E"
                        .formatted(name, name, home, home));
        type.visitAnnotation("Lkotlin/Metadata;", true).visitEnd();
        MethodVisitor code = type.visitMethod(Opcodes.ACC_STATIC, "sum", "(II)I", null, null);
        Label start = new Label();
        Label end = new Label();
        code.visitInsn(Opcodes.ICONST_0);
        code.visitVarInsn(Opcodes.ISTORE, 2);
        code.visitLabel(start);
        code.visitLineNumber(name.equals(home) ? 4 : 10, start);
        code.visitVarInsn(Opcodes.ILOAD, 0);
        code.visitVarInsn(Opcodes.ILOAD, 1);
        code.visitInsn(opcode);
        code.visitInsn(Opcodes.IRETURN);
        code.visitLabel(end);
        code.visitLocalVariable("$i$f$sum", "I", null, start, end, 2);
        code.visitMaxs(0, 0);
        Files.write(folder.resolve(name + ".class"), type.toByteArray());
    }
}
