package dev.mutastic.server.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.project.Cancellation;
import dev.mutastic.session.project.CompileFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.codehaus.plexus.util.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** After each edit the output must be that of a clean build, whoever compiled it. */
class CurrentClassesTest {
    private static final String RATES =
            "public class Rates { public static final int LIMIT = %d; public static %s of(int n) { return n + %d; } }";

    @TempDir Path folder;
    private JavacBuild build;
    private CurrentClasses classes;

    @BeforeEach
    void write() throws IOException {
        build =
                new JavacBuild(folder.resolve("project"))
                        .save("lib/main/Rates.java", RATES.formatted(10, "int", 1))
                        .save(
                                "lib/main/Base.java",
                                "public class Base { public String name(Object o) { return \"\"; } }")
                        .save(
                                "lib/main/Middle.java",
                                "public class Middle extends Base { public static final int TWICE = 2 * R\\u0061tes.LIMIT; }")
                        .save(
                                "app/main/Shop.java",
                                "public class Shop { long a = Rates.of(1); String b = new Middle().name(\"\"); }")
                        .save(
                                "app/main/Spare.java",
                                "class Spare { Runnable r = new Runnable() { public void run() {} }; } class Beside {}")
                        .save("app/main/prices.txt", "1")
                        .save(
                                "app/test/ShopTest.java",
                                "class ShopTest { int limit = Middle.TWICE; }");
        classes = new CurrentClasses(build, JavacBuild.QUIET);
    }

    @AfterEach
    void close() {
        classes.close();
    }

    @Test
    void whatDependsOnAnEditIsCompiledTooInEveryModule() throws IOException {
        update();
        assertCompiledHere(() -> build.save("lib/main/Rates.java", RATES.formatted(10, "int", 2)));
        assertCompiledHere(() -> build.save("lib/main/Rates.java", RATES.formatted(11, "int", 2)));
        assertCompiledHere(() -> build.save("lib/main/Rates.java", RATES.formatted(11, "long", 2)));
        assertCompiledHere(
                () ->
                        build.save(
                                "lib/main/Base.java",
                                "public class Base { public String name(CharSequence o) { return \"\"; } }"));
    }

    @Test
    void filesComeAndGo() throws IOException {
        update();
        assertCompiledHere(
                () -> build.save("app/main/Spare.java", "class Spare { class Inner {} }"));
        assertCompiledHere(
                () -> {
                    Files.delete(build.file("app/main/Spare.java"));
                    build.save("app/main/Renamed.java", "class Renamed {}");
                });
        assertCompiledHere(
                () -> build.save("app/main/prices.txt", "2").save("app/main/more.txt", "3"));
        assertCompiledHere(() -> Files.delete(build.file("app/main/prices.txt")));
    }

    @Test
    void aNewClassHidesOneThatWasImported() throws IOException {
        build.save("app/main/Spare.java", "class Spare { Object o = new StringBuffer(); }");
        update();
        assertCompiledHere(() -> build.save("app/main/StringBuffer.java", "class StringBuffer {}"));
    }

    @Test
    void anErrorInAnyModuleLeavesAllOutputAsItWas() throws IOException {
        update();
        Map<String, Integer> before = build.output();
        build.save("lib/main/Rates.java", RATES.formatted(12, "double", 1));

        assertThatThrownBy(this::update)
                .isInstanceOf(CompileFailure.class)
                .hasMessageContainingAll("app does not compile", "Shop.java:2");
        assertThat(build.output()).isEqualTo(before);
        assertCompiledHere(() -> build.save("lib/main/Rates.java", RATES.formatted(12, "int", 1)));

        Files.delete(build.file("lib/main/Base.java"));
        assertThatThrownBy(this::update).hasMessageContaining("Middle.java:2");
    }

    @Test
    void theToolTakesNothingOfOursForFresh() throws IOException {
        update();
        Path status =
                Files.createDirectories(
                        build.root()
                                .resolve("lib/out/maven-status/maven-compiler-plugin/compile/one"));
        Files.writeString(
                status.resolve("inputFiles.lst"), build.file("lib/main/Base.java").toString());
        build.save("lib/main/Listed.java", "class Listed {}")
                .save("app/main/Unlisted.java", "class Unlisted {}");
        update();
        Path listed = build.root().resolve("lib/out/main/p/Listed.class");
        Path unlisted = build.root().resolve("app/out/main/p/Unlisted.class");
        assertThat(unlisted).exists();

        classes.close();

        assertThat(Files.getLastModifiedTime(listed))
                .isLessThan(Files.getLastModifiedTime(build.file("lib/main/Listed.java")));
        assertThat(status.resolve("createdFiles.lst"))
                .hasContent(Path.of("p", "Listed.class").toString());
        assertThat(status.resolve("inputFiles.lst")).content().contains("Listed.java");
        assertThat(unlisted).doesNotExist();
    }

    @Test
    void aBuildThatMakesOtherBytesCompilesItself() throws IOException {
        build.unsaidOptions.add("-parameters");
        update();
        assertCompiledByTool(
                () -> build.save("lib/main/Rates.java", RATES.formatted(10, "int", 2)));
    }

    @Test
    void whatIsUnknownGoesToTheTool() throws IOException {
        update();
        assertCompiledByTool(() -> build.save("app/main/prices.txt", "${version}"));
        assertCompiledByTool(() -> build.save("app/test/NewTest.java", "class NewTest {}"));
        assertCompiledByTool(
                () -> Files.writeString(build.root().resolve("app/src/main/shop.proto"), ""));
        assertCompiledByTool(() -> Files.writeString(build.root().resolve("build.txt"), ""));
        assertCompiledByTool(
                () -> FileUtils.deleteDirectory(build.root().resolve("app/out").toFile()));
        assertCompiledHere(
                () -> Files.writeString(build.root().resolve("app/src/main/.Shop.java.swp"), ""));
    }

    @Test
    void aProcessorSeesEverySource() throws IOException {
        build.processors = List.of(processor());
        update();
        assertCompiledHere(
                () -> build.save("app/main/Spare.java", "class Spare { int one; int two; }"));
    }

    /** It writes a class with the number of members in all the sources that it is given. */
    private Path processor() throws IOException {
        Path home =
                Files.createDirectories(folder.resolve("processor/META-INF/services"))
                        .getParent()
                        .getParent();
        Files.writeString(
                home.resolve("META-INF/services/javax.annotation.processing.Processor"), "Counts");
        Path source =
                Files.writeString(
                        folder.resolve("Counts.java"),
                        """
                import javax.annotation.processing.*;
                @SupportedAnnotationTypes("*")
                public class Counts extends AbstractProcessor {
                    static boolean done;
                    public boolean process(java.util.Set<? extends javax.lang.model.element.TypeElement> all, RoundEnvironment round) {
                        if (done || !round.getRootElements().toString().contains("Spare")) return false;
                        done = true;
                        int count = round.getRootElements().stream().mapToInt(type -> type.getEnclosedElements().size()).sum();
                        try (var out = processingEnv.getFiler().createSourceFile("p.Count").openWriter()) {
                            out.write("package p; class Count { static final int N = " + count + "; }");
                        } catch (java.io.IOException e) {
                            throw new Error(e);
                        }
                        return false;
                    }
                }
                """);
        assertThat(
                        ToolProvider.getSystemJavaCompiler()
                                .run(
                                        null,
                                        null,
                                        null,
                                        "-proc:none",
                                        "-d",
                                        home.toString(),
                                        source.toString()))
                .isZero();
        return home;
    }

    private interface Saving {
        void run() throws IOException;
    }

    private void assertCompiledHere(Saving edit) throws IOException {
        assertCompiled(edit, 0);
    }

    private void assertCompiledByTool(Saving edit) throws IOException {
        assertCompiled(edit, 1);
    }

    private void assertCompiled(Saving edit, int builds) throws IOException {
        int before = build.builds();
        edit.run();
        update();
        assertThat(build.builds() - before).as("runs of the tool").isEqualTo(builds);
        assertThat(build.output())
                .isEqualTo(build.cleanCopy(Files.createTempDirectory(folder, "clean")).output());
    }

    private void update() {
        classes.update(new Cancellation());
    }
}
