package dev.mutastic.core.mutants.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.model.Skip;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SourceSkipsTest {
    @Test
    void skipsMarkedDeclarationsAndLines() {
        Snippet snippet =
                Snippet.compile(
                        """
                class A {
                    @SuppressWarnings({"unused", "mutastic"})
                    void marked() { Runnable r = () -> new Object() { void f() { notify(); } }.f(); }
                    @SuppressWarnings("unused") void other() { notify(); }
                    @SuppressWarnings("mutastic") Runnable field = () -> notify();
                    @javax.annotation.processing.Generated("x") void made() { notify(); } void beside() { notify(); }
                    void lines() {
                        @SuppressWarnings("mutastic") Runnable local = () -> notify();
                        notify(); // mutastic:ignore only wakes early
                        notify();
                        // mutastic:ignore
                        notify();
                        System.out.println("\\" // mutastic:ignore");
                        notify(); /* // mutastic:ignore */
                        notify(); // mutastic:ignored
                    }
                    @SuppressWarnings("mutastic") static class B { void f() { notify(); } }
                }
                """);

        String suppressed = " USER marked @SuppressWarnings(\"mutastic\")";
        assertThat(skips(snippet, "target"))
                .containsExactlyInAnyOrder(
                        3 + suppressed,
                        "4",
                        5 + suppressed,
                        "6 GENERATED marked @Generated",
                        "6",
                        8 + suppressed,
                        "9 USER only wakes early",
                        "10",
                        "12 USER mutastic:ignore comment",
                        "13",
                        "14",
                        "15",
                        17 + suppressed);
        assertThat(SourceSkips.markedLines(layout(snippet, "target")))
                .contains("Snippet.java:11:// mutastic:ignore");
    }

    @Test
    void skipsSourcesUnderTheBuildFolder() {
        Snippet snippet = Snippet.compile("class A { void f() { notify(); } }");

        assertThat(skips(snippet, "snippets"))
                .containsExactly("1 GENERATED in a generated source folder");
        assertThat(skips(snippet, "target")).containsExactly("1");
    }

    @Test
    void skipsUnmarkedMembersThatALombokFileLacks() throws IOException {
        Snippet snippet =
                Snippet.compile(
                        """
                class A { A() { notify(); } void made() { notify(); }
                    Runnable field = () -> notify();
                    void made(int n) { notify(); }
                }
                """);
        Files.writeString(
                snippet.sourceFile(),
                """
                @lombok.Data class A {
                    Runnable field = () -> notify();
                    void made(int n) { notify(); }
                }
                """);

        assertThat(skips(snippet, "target"))
                .containsExactlyInAnyOrder("1 GENERATED member that Lombok wrote", "2", "3");
    }

    @Test
    void readsKotlin() {
        String source =
                """
                val raw = \"""\\\""" // mutastic:ignore raw
                val template = "${f("// mutastic:ignore")}"
                /* /* */ // mutastic:ignore */
                @Suppress("unused", "mutastic")
                @JvmName("g")
                fun marked(
                    n: Int,
                ) =
                    n + 1
                @Suppress("unused") fun other() = 1
                """;
        SourceText text = new SourceText(source);
        Lexed lexed = new Lexed(source, true);

        assertThat(IgnoreComments.in(text, lexed)).containsOnlyKeys(1);
        assertThat(KotlinSuppressions.in(text, lexed)).containsOnlyKeys(4, 5, 6, 7, 8, 9);
    }

    private static List<String> skips(Snippet snippet, String build) {
        return SourceSkips.apply(
                        snippet.mutants("mutastic/remove-void-call"), layout(snippet, build))
                .stream()
                .map(
                        mutant -> {
                            Skip skip = mutant.skip();
                            return mutant.site().line()
                                    + (skip == null ? "" : " " + skip.kind() + " " + skip.reason());
                        })
                .distinct()
                .toList();
    }

    /** Snippets are kept in {@code snippets} under the base folder. */
    private static ModuleLayout layout(Snippet snippet, String build) {
        Path base = Path.of("target").toAbsolutePath();
        return new ModuleLayout(
                "g:a",
                "a",
                base,
                base,
                base.resolve(build),
                List.of(snippet.folder()),
                List.of(snippet.folder()),
                List.of(snippet.sourceFile().resolveSibling(".")),
                List.of(),
                StandardCharsets.UTF_8,
                List.of());
    }
}
