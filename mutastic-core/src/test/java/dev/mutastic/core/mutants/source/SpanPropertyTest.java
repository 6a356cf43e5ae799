package dev.mutastic.core.mutants.source;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.codehaus.plexus.util.FileUtils;

/** In random programs with random line breaks, an edit of the source is its mutant made by hand. */
class SpanPropertyTest {
    private Random random = new Random(0);

    @Property(tries = 4, seed = "20", shrinking = ShrinkingMode.OFF)
    void editedSourceBehavesAsTheMutantDoes(@ForAll long seed) throws Exception {
        random = new Random(seed);
        Path folder = Files.createTempDirectory("spans");
        try {
            Project project =
                    Project.compile(
                            folder,
                            program(),
                            pick("-XDstringConcat=inline", "-g:source,lines", "-g"));

            long placed = project.views().stream().filter(view -> view.span() != null).count();
            assertTrue(placed >= 0.8 * project.mutants().size(), project.source());
            HandEdits.assertBehaveAsMutants(project);
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    private String program() {
        String body = statement(2) + statement(2) + statement(1);
        StringBuilder broken = new StringBuilder();
        for (String word : body.split(" ")) {
            broken.append(word)
                    .append(random.nextInt(6) == 0 ? pick("\n", "\r\n", " // a + b\n") : " ");
        }
        return """
                public class Sample {
                  static final int MAX = 3; static int n; static String log;
                  static void say(Object o) { log += o; }
                  static boolean odd(int x) { log += x; return (x & 1) == 1; }
                  static int call(java.util.function.IntSupplier s) { return s.getAsInt(); }
                  public static String run(int a, int b) { n = 0; log = ""; int i = a; boolean t = a > b;
                    %s
                    return log + n + i;
                  }
                }
                """
                .formatted(broken);
    }

    private String statement(int depth) {
        return switch (random.nextInt(depth == 0 ? 4 : 8)) {
            case 0 -> "say( " + number(2) + " ); ";
            case 1 -> "say( \"=\" + MAX + ( " + number(1) + " ) + ( " + condition(1) + " ) ); ";
            case 2 -> pick("i", "n") + pick(" += ", " -= ", " ^= ") + number(1) + "; ";
            case 3 -> pick("i++; ", "--i; ", "n++; ", "i += MAX; ");
            case 4, 5 ->
                    "if ( "
                            + condition(2)
                            + " ) "
                            + statement(depth - 1)
                            + "else "
                            + statement(depth - 1);
            case 6 ->
                    "try { if ( "
                            + condition(0)
                            + " ) return log; "
                            + statement(depth - 1)
                            + "} finally { "
                            + statement(0)
                            + "} ";
            default -> "do " + statement(depth - 1) + "while ( false ); ";
        };
    }

    private String condition(int depth) {
        return switch (random.nextInt(depth == 0 ? 3 : 7)) {
            case 0 -> pick("t", "!t", "odd( " + number(0) + " )");
            case 1, 2 ->
                    pick("a", "b", "n")
                            + pick(" < ", " <= ", " > ", " >= ", " == ", " != ")
                            + "( "
                            + number(depth)
                            + " )";
            case 3, 4 -> condition(depth - 1) + pick(" && ", " || ") + condition(depth - 1);
            case 5 -> "!( " + condition(depth - 1) + " )";
            default -> "( " + condition(0) + " ? " + condition(0) + " : " + condition(0) + " )";
        };
    }

    private String number(int depth) {
        return switch (random.nextInt(depth == 0 ? 1 : 7)) {
            case 0 -> pick("a", "b", "a", "b", "n", "2", "MAX", "-a", "~b", "n++");
            case 1 ->
                    "( "
                            + condition(depth - 1)
                            + " ? "
                            + number(depth - 1)
                            + " : "
                            + number(0)
                            + " )";
            case 2 -> "call( () -> " + number(depth - 1) + " )";
            default ->
                    number(depth - 1)
                            + pick(
                                    " + ", " + ", " - ", " * ", " % ", " & ", " | ", " ^ ", " << ",
                                    " >> ")
                            + number(depth - 1);
        };
    }

    private String pick(String... options) {
        return options[random.nextInt(options.length)];
    }
}
