package dev.mutastic.core.mutants.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.mutastic.events.model.Span;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceMapperTest {
    private static final String LIMIT =
            "package shop;\nclass Sample {\n  void f(int n) { while (n >= 9) { n = g(); } }\n  native int g();\n}\n";

    @TempDir Path folder;

    @Test
    void statesConditionsAsTheyAreWritten() throws IOException {
        Project project =
                Project.compile(
                        folder,
                        """
                class Sample {
                  void f(int a, double d, java.util.List<?> list, Object o) {
                    if (a >= 1 && !list.isEmpty() || o instanceof String) { a = 0; }
                    if (d < 1
                        || !(o == null)
                        || list.contains(o)) { a = 1; }
                  }
                }
                """);

        assertEquals(
                List.of(
                        "3:11 `>=` becomes `<`",
                        "3:11 `>=` becomes `>`",
                        "3:19 `!list.isEmpty()` becomes `list.isEmpty()`",
                        "3:38 `o instanceof String` becomes `!(o instanceof String)`",
                        "4:11 `<` becomes `<=`",
                        "4:11 `<` becomes `>=`",
                        "5:16 `==` becomes `!=`",
                        "6:12 `list.contains(o)` becomes `!list.contains(o)`"),
                project.placedDescriptions());
    }

    @Test
    void passesOverOperatorsThatMakeNoInstruction() throws IOException {
        String source =
                """
                class Sample {
                  static final int MAX = 4;
                  String s;
                  void f(int i) {
                    i = i + (MAX + 1);
                    s = s + (i + 1) + s;
                    final int copy = i, fixed = 2;
                    i = fixed * 3 * copy;
                  }
                }
                """;
        List<String> expected =
                List.of("5:11 `+` becomes `-`", "6:16 `+` becomes `-`", "8:19 `*` becomes `/`");

        assertEquals(expected, Project.compile(folder, source).placedDescriptions());
        assertEquals(
                expected,
                Project.compile(folder, source, "-XDstringConcat=inline").placedDescriptions());
    }

    @Test
    void namesRemovedCallsAndReturnedValues() throws IOException {
        Project project =
                Project.compile(
                        folder,
                        """
                class Sample {
                  String f(java.util.List<String> names, String name) {
                    names.add(0, name);
                    names.add(0, name.trim());
                    return name;
                  }
                  java.util.List<String> g(String name) { return java.util.List.of(name); }
                }
                """);

        assertEquals(
                List.of(
                        "3:5 the call to `names.add(0, name)` is removed",
                        "4:5 the call to `names.add(0, name.trim())` is removed",
                        "5:12 returns `\"\"` instead of `name`",
                        "7:43 returns `Collections.emptyList()` instead of `java.util.List.of(name)`"),
                project.placedDescriptions());
        assertEquals(
                List.of(
                        "",
                        "name.trim();",
                        "\"\"",
                        "java.util.List.of(name); return java.util.Collections.emptyList();"),
                project.views().stream().map(SourceView::replacement).toList());
    }

    @Test
    void everyEditOfTrickySourceBehavesAsItsMutantDoes() throws Exception {
        Project project =
                Project.compile(
                        folder,
                        """
                import java.util.function.*;
                public class Sample {
                  static StringBuilder log;
                  int count = log.length() + 2; long[] cells = {1, 2};
                  Sample() { count++; } Sample(int n) { this(); count -= n; }
                  static void say(Object o) { log.append(o).append(' '); }
                  static void risky(int n) throws java.io.IOException { if (n == 3) throw new java.io.IOException(); }
                  static int twice(int n) { say(n); return n*/* gap */2; }
                  static <L extends java.util.List<?>> L same(L list) { return list; }
                  public static String run(int a, int b) {
                    log = new StringBuilder();
                    Sample s = new Sample(a);
                    say(a ^ b & 6 | a ^ 5); say(a | b | 8); say(a+-b); say(~a << 1 + b); say(s.count--);
                    --s.cells[a & 1]; say(s.cells[0] >>> 1);
                    for (int i = 0; i < 3 && i > -3; i++, b += 2) if (i != a) say(i); else say(twice(b));
                    IntPredicate p = x -> x > 0, q = x -> x > 0;
                    IntConsumer c = x -> say(p.test(x) ? q.test(x - 1) : !q.test(-x));
                    c.accept(a);
                    try { risky(a); } catch (java.io.IOException e) { say("io"); } finally { say(b % 3); }
                    double nan = a == 0 ? Double.NaN : a;
                    say(nan <= 1);
                    say(switch (a) { case 1 -> b - 1; case 2 -> { say(b); yield b - 1; } default -> b / 2; });
                    switch (a) { case 1 -> say(1); default -> say(2); }
                    new Runnable() { public void run() { say(s.count * 3); } }.run();
                    return log.toString();
                  }
                }
                """);

        assertEquals(
                List.of(), project.views().stream().filter(view -> view.span() == null).toList());
        HandEdits.assertBehaveAsMutants(project);
    }

    @Test
    void countsColumnsInCharactersWhateverTheEncodingAndLineEnds() throws IOException {
        Project project =
                Project.compile(folder, "class Sample {\n\tvoid f(int n) {\n\t/*abc*/ n++; }\n}\n");
        String awkward = "class Sample {\r\n\tvoid f(int n) {\r\t/*é😀*/ n++; }\r\n}\r\n";
        Span expected = new Span(new Span.Position(3, 11), new Span.Position(3, 13));

        for (Charset encoding : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
            Files.writeString(project.sourceFile(), "\uFEFF" + awkward, encoding);
            assertEquals(
                    List.of(
                            new SourceView(
                                    "src/main/java/Sample.java",
                                    3,
                                    expected,
                                    "++",
                                    "--",
                                    "`++` becomes `--`")),
                    project.views(encoding));
        }
    }

    @Test
    void findsAFileInAFolderThatDoesNotMatchItsPackage() throws IOException {
        List<SourceView> views = Project.compile(folder, LIMIT).views();

        assertEquals("src/main/java/Sample.java", views.get(0).file());
        assertEquals(">=", views.get(0).original());
    }

    @Test
    void givesLineAndWordsOnlyWhereTheSourceIsNoUse() throws IOException {
        Project project = Project.compile(folder, LIMIT);
        List<String> unusable =
                List.of(
                        LIMIT + "syntax from the future {",
                        "package shop;\n\n\n\n" + LIMIT.substring(14),
                        LIMIT.replace("n >= 9", "n >= 9 && n >= 9"));

        for (String text : unusable) {
            Files.writeString(project.sourceFile(), text);
            assertLinesOnly(project, "src/main/java/Sample.java");
        }
        Files.delete(project.sourceFile());
        assertLinesOnly(project, "src/main/java/shop/Sample.java");
    }

    @Test
    void findsKotlinFilesOutsideTheRegisteredRoots() throws IOException {
        Project project = Project.compile(folder, LIMIT);
        project.mutants().get(0).site().owner().node().sourceFile = "Limits.kt";
        assertLinesOnly(project, "src/main/kotlin/shop/Limits.kt");

        Path kotlin = Files.createDirectories(folder.resolve("src/main/kotlin/other"));
        Files.writeString(kotlin.resolve("Limits.kt"), "package elsewhere\n");
        Files.writeString(
                kotlin.resolveSibling("Limits.kt"), "@file:JvmName(\"Sample\")\npackage shop\n");
        assertLinesOnly(project, "src/main/kotlin/Limits.kt");
    }

    private static void assertLinesOnly(Project project, String file) {
        List<SourceView> views = project.views();
        assertEquals(
                Set.of("the comparison's boundary moves", "the condition is negated"),
                views.stream().map(SourceView::description).collect(Collectors.toSet()));
        for (SourceView view : views) {
            assertEquals(file + ":3", view.file() + ":" + view.line());
            assertNull(view.span());
        }
    }
}
