package dev.mutastic.core.advice.suggest.write;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.ValuePlace;
import dev.mutastic.core.mutants.source.MethodText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestCutTest {
    @TempDir Path folder;

    @Test
    void keepsWhatWritesToTheCheckedObjectThroughAnother() throws IOException {
        String body =
                """
                  String name = "a;b";
                  Writer out = new StringWriter();
                  Printer printer = new Printer(out);
                  Cart other = new Cart();
                  other.rename(name);
                  printer.emit(name); // a comment
                  assertEquals(1, printer.count());
                  if (open) { assertTrue(other.isOpen()); } else { fail(); }
                  System.out.println(out);
                """;

        assertThat(cut(body, ValuePlace.Kind.VARIABLE, "out", 12, "same(out);"))
                .isEqualTo(
                        """
                          String name = "a;b";
                          Writer out = new StringWriter();
                          Printer printer = new Printer(out);
                          printer.emit(name);
                          same(out);
                        """);
    }

    @Test
    void declaresAReusedVariableAtItsLastValueAndStillCleansUp() throws IOException {
        String body =
                """
                  Parser parser = open();
                  Row row = parser.find(1);
                  assertNotNull(row);
                  Row skipped = parser.next();
                  row = parser.find(2);
                  assertNotNull(row);
                  parser.close();
                """;

        assertThat(cut(body, ValuePlace.Kind.RESULT, "find", 7, "same(row);"))
                .isEqualTo(
                        """
                          Parser parser = open();
                          parser.next();
                          Row row = parser.find(2);
                          same(row);
                          parser.close();
                        """);
    }

    @Test
    void cutsInsideATryWithResources() throws IOException {
        String body =
                """
                  int unused = 1;
                  String text = "a";
                  try (Parser parser = parse(text)) {
                    assertTrue(parser.isOpen());
                    assertNotNull(parser.header());
                    assertEquals(1, unused);
                  }
                """;

        assertThat(cut(body, ValuePlace.Kind.RESULT, "header", 7, "same(parser.header());"))
                .isEqualTo(
                        """
                          String text = "a";
                          try (Parser parser = parse(text)) {
                            same(parser.header());
                          }
                        """);
    }

    private String cut(String body, ValuePlace.Kind kind, String name, int line, String assertion)
            throws IOException {
        Path file =
                Files.writeString(
                        folder.resolve("A.java"), "class A {\nvoid a() {\n" + body + "}\n}");
        MethodText method = MethodText.allIn(file, StandardCharsets.UTF_8, "A").get(0);
        ValuePlace spot = new ValuePlace("A", "a", kind, name, "I", null, line, 0);
        String text = new TestCut(Addition.at(spot, method).orElseThrow(), assertion, "  ").text();
        return text.substring("void a() {\n".length(), text.length() - 1);
    }
}
