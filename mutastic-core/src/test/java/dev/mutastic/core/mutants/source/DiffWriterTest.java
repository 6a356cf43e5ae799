package dev.mutastic.core.mutants.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.SourceDiff;
import dev.mutastic.events.model.Span;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiffWriterTest {
    private static final String CHAIN =
            """
            void f() {
                g(); // first
                return all.stream()
                    .filter(A::open)
                    .limit(3);
            }
            """;

    @Test
    void showsTheStatementAroundAChangedLine() {
        assertThat(diff(CHAIN, ".filter(A::open)", ""))
                .isEqualTo(
                        new SourceDiff(
                                3,
                                List.of(
                                        " return all.stream()",
                                        "-    .filter(A::open)",
                                        "     .limit(3);")));
    }

    @Test
    void leavesNoSemicolonOnALineOfItsOwn() {
        assertThat(diff(CHAIN, ".limit(3)", "").lines())
                .containsExactly(
                        " return all.stream()",
                        "-    .filter(A::open)",
                        "-    .limit(3);",
                        "+    .filter(A::open);");
        assertThat(diff("a = b // why\n  .trim();", ".trim()", "").lines())
                .containsExactly(" a = b // why", "-  .trim();", "+  ;");
    }

    @Test
    void showsTheLinesThatAnEditKeepsAsUnchanged() {
        String source = "\t\treturn f(a,\r\n\t\t\tb);\r\n";

        assertThat(diff(source, source.strip(), "f(a,\r\n\t\t\tb);\r\n\t\treturn 0;").lines())
                .containsExactly("-return f(a,", "+f(a,", " \tb);", "+return 0;");
    }

    @Test
    void showsWhatARemovedStatementWasAllOf() {
        assertThat(diff("a();\nif (b) {\n  c(\"é😀\");\n}\nd();", "c(\"é😀\");", "").lines())
                .containsExactly(" if (b) {", "-  c(\"é😀\");", " }");
        assertThat(diff("a();\nwhile (b)\n  c();\nd();", "c();", "{}").lines())
                .containsExactly(" while (b)", "-  c();", "+  {}");
        assertThat(diff(CHAIN, "g();", "").lines()).containsExactly("-g(); // first", "+// first");
    }

    @Test
    void cutsAVeryLongLineBesideTheChangeAlone() {
        String change = "c".repeat(200);
        String head = "..." + "😀".repeat(80);
        String tail = "y".repeat(80) + "...";

        assertThat(diff("😀".repeat(999) + change + "y".repeat(999), change, "0").lines())
                .containsExactly("-" + head + change + tail, "+" + head + "0" + tail);
    }

    @Test
    void givesNoneOnceTheFileHasChanged() {
        Span span = new SourceText(CHAIN).span(CHAIN.indexOf("g()"), CHAIN.indexOf("g()") + 3);

        for (String text : List.of("", "void f() {\n}", CHAIN.replace("g()", "h()"))) {
            assertThat(new DiffWriter(text, false).write(span, "g()", "")).isNull();
        }
    }

    private static SourceDiff diff(String source, String original, String replacement) {
        int start = source.indexOf(original);
        Span span = new SourceText(source).span(start, start + original.length());
        return new DiffWriter(source, false).write(span, original, replacement);
    }
}
