package dev.mutastic.core.mutants.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.operator.Operators;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds the operators to {@code source/edits.txt}. Under a heading of operators, each line of code
 * is followed by the edits that they make to it.
 */
class EditsTest {
    private static final String HEAD =
            """
        import java.math.*; import java.util.*; import java.util.stream.*;
        class A {
            static final int LIMIT = 9; static int shared; int count; boolean open; String text;
            record Pair(int x, int y) { Object max() { return this; } }
            native void run(); native int next(); int count() { return count; }
            native void take(byte b, short s, char c, long l, float f, double d, int i);
            static native int less(int a, int b); native void rival(long a, long b); native void rival(int a, long b);
        """;
    private static final String EDIT = "    ";

    @TestFactory
    Stream<DynamicTest> eachLineHasJustItsEdits(@TempDir Path folder) throws IOException {
        try (InputStream in = EditsTest.class.getResourceAsStream("/source/edits.txt")) {
            return Stream.of(new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\\R\\R"))
                    .map(section -> section.lines().toList())
                    .map(
                            lines ->
                                    DynamicTest.dynamicTest(
                                            lines.get(0), () -> check(folder, lines)));
        }
    }

    private static void check(Path folder, List<String> section) throws Exception {
        List<String> code =
                section.stream().skip(1).filter(line -> !line.startsWith(EDIT)).toList();
        Project project =
                Project.compile(
                        folder,
                        HEAD + String.join("\n", code) + "\n}",
                        Operators.select(
                                List.of(section.get(0).substring("## ".length()).split(" "))),
                        "-g");
        Map<String, SourceView> views = project.viewsByFingerprint(StandardCharsets.UTF_8);
        long before = HEAD.lines().count();
        List<String> found = new ArrayList<>(List.of(section.get(0)));
        for (int i = 0; i < code.size(); i++) {
            long line = before + i + 1;
            found.add(code.get(i));
            project.mutants().stream()
                    .filter(mutant -> mutant.site().line() == line)
                    .forEach(
                            mutant ->
                                    found.add(
                                            EDIT
                                                    + describe(
                                                            views.get(mutant.fingerprint()),
                                                            mutant)));
        }
        HandEdits.assertCompile(project);
        assertThat(found).containsExactlyElementsOf(section);
    }

    /** The edit, then the words for it with the source and without. */
    private static String describe(SourceView view, Mutant mutant) {
        String plain = mutant.wording().description();
        return (view.span() == null
                        ? "no span"
                        : "[" + view.original() + "] [" + view.replacement() + "]")
                + " "
                + view.description()
                + (plain.equals(view.description()) ? "" : " / " + plain);
    }
}
