package dev.mutastic.core.mutants.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.operator.Operators;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each language operator's mutant behaves as its edit of the source does. */
class LanguageEditsTest {
    private static final String SOURCE =
            """
            public class Sample {
                static final int MAX = 3; static String log; static boolean on;
                final long size; String name = text(1);
                Sample(int n) { size = n * 2L; }
                static String text(int n) { log += n; return log; }
                static int[] pair(int n) { int[] p = new int[2]; p[1] = n >> 1 | 4; return p; }
                static int pick(int n, String s) {
                    switch (n) { case 0: n += 2; case 1: case 2: n /= MAX; break; default: n ^= 5; }
                    switch (s) { case "a": return n; case "b": return 7; default: return -n; }
                }
                public static String run(int a, int b) {
                    log = ""; on = false;
                    if (a == MAX && b != 2) throw new IllegalStateException("no");
                    if (!on || text(a).isEmpty()) text(b);
                    Sample made = new Sample(a);
                    return log + made.size + made.name + pair(b)[1] + pick(a, b > 0 ? "a" : "b");
                }
            }
            """;

    @Test
    void editsBehaveAsMutantsAndSpeakOfTheSource(@TempDir Path folder) throws Exception {
        Project plain = Project.compile(folder, SOURCE, "-g", "-XDstringConcat=inline");
        List<CompiledClass> classes = List.of(plain.mutants().get(0).site().owner());
        List<Mutant> mutants =
                MutantFinder.find(
                                classes,
                                MutantSelection.of(Operators.select(List.of("all", "-pit"))))
                        .stream()
                        .filter(
                                each ->
                                        Project.isWritten(each)
                                                && each.operator().startsWith("mutastic/"))
                        .toList();
        Project project = new Project(folder, SOURCE, plain.classes(), mutants);
        assertThat(project.views()).filteredOn(view -> view.span() == null).isEmpty();
        assertThat(project.views())
                .extracting(SourceView::description)
                .contains(
                        "`a == MAX` is always true",
                        "`!on` is always false",
                        "`MAX` becomes `4`",
                        "`false` becomes `true`",
                        "`\"a\"` becomes `\"\"`",
                        "`case 1, 2` is removed",
                        "`case \"b\"` is removed",
                        "`* 2L` has no effect",
                        "`| 4` has no effect",
                        "`+= 2` has no effect",
                        "`>>` becomes `>>>`",
                        "`/=` becomes `%=`",
                        "`^=` becomes `|=`",
                        "`size` is not set",
                        "`p[1]` is not set",
                        "the call to `text(b)` is removed",
                        "`new IllegalStateException(\"no\")` is not thrown",
                        "returns `null` instead of `log`",
                        "returns `1` instead of `-n`",
                        "returns `new int[0]` instead of `p`",
                        "`pick` only returns `0`");
        HandEdits.assertBehaveAsMutants(project);
    }
}
