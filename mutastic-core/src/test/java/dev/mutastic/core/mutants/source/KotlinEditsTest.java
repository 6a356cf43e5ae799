package dev.mutastic.core.mutants.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.operator.Operators;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The mutants come from Java that has, line for line, the instructions of the Kotlin. */
class KotlinEditsTest {
    private static final String HEAD =
            "abstract class Sample { boolean open; abstract int next(); abstract boolean big(int n);"
                    + " abstract void say(int n, boolean loud); abstract void setSize(int n);\n";

    @TempDir Path folder;

    @Test
    void aReturnStillWorksOutItsValue() throws IOException {
        assertThat(
                        edits(
                                "mutastic/return-value",
                                """
                                int f(int n) { return n + 1; }
                                int g(int n) {
                                return n * next(); }
                                boolean h(int n) { return n > 1 || big(n); }
                                java.util.List<?> all(java.util.List<?> some) { return some; }
                                Object either(int n) { if (open) return this; return n; }
                                """,
                                """
                                fun f(n: Int) = n + 1
                                fun g(n: Int): Int = n *
                                    next()
                                fun h(n: Int): Boolean { return n > 1 || big(n) }
                                fun all(some: List<Int>): List<Int> = some
                                fun either(n: Int): Any? { if (open) return this; return n }
                                """))
                .containsExactlyInAnyOrder(
                        "n + 1 => 0",
                        "n *\n    next() => (n *\n    next()).let { 0 }",
                        "n > 1 || big(n) => n > 1 || big(n) || true",
                        "n > 1 || big(n) => (n > 1 || big(n)) && false",
                        "some => emptyList()",
                        "null => null",
                        "null => null");
    }

    @Test
    void aRemovalLeavesValidCodeAndItsOperands() throws IOException {
        assertThat(
                        edits(
                                "mutastic/remove-void-call mutastic/remove-throw",
                                """
                                void f(int n, Sample other) {
                                say(next(),
                                open);
                                if (open) say(n, open);
                                other.setSize(n);
                                if (n < 0) throw new IllegalStateException("no");
                                if (other == null) throw new IllegalStateException("no"); }
                                """,
                                """
                                fun f(n: Int, other: Sample?) {
                                    say(next(),
                                        loud = open)
                                    if (open) say(n, open)
                                    other.size = n
                                    if (n < 0) throw IllegalStateException("no")
                                    if (other == null) throw IllegalStateException("no") }
                                """))
                .containsExactlyInAnyOrder(
                        "say(next(),\n        loud = open) => next()",
                        "say(n, open) => {}",
                        "other.size = n => ",
                        "throw IllegalStateException(\"no\") => {}",
                        "null => null");
    }

    @Test
    void aBooleanGainsOrLosesItsNegation() throws IOException {
        assertThat(
                        edits(
                                "mutastic/negate-condition mutastic/boolean",
                                """
                                void f(int n, boolean on) {
                                if (!on && (big(n) || open))
                                say(n, true); }
                                """,
                                """
                                fun f(n: Int, on: Boolean) {
                                    if (!on && (big(n) || open))
                                    say(n, true) }
                                """))
                .containsExactlyInAnyOrder(
                        "!on => on", "big(n) => !big(n)", "open => !open", "true => false");
    }

    private List<String> edits(String operators, String java, String kotlin) throws IOException {
        Project project =
                Project.compile(
                        folder,
                        HEAD + java + "}",
                        Operators.select(List.of(operators.split(" "))),
                        "-g");
        Path file =
                Files.writeString(folder.resolve("Sample.kt"), "class Sample {\n" + kotlin + "}");
        return KotlinViews.of(file, "Sample.kt", project.mutants()).values().stream()
                .map(view -> view.original() + " => " + view.replacement())
                .toList();
    }
}
