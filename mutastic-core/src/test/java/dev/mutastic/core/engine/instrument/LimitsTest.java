package dev.mutastic.core.engine.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.worker.protocol.Form;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.MethodNode;

class LimitsTest {
    @Test
    void aMethodTooLargeForGuardsAndProbesGoesWithout() {
        String padding = "n = 1000;".repeat(9_250);
        Snippet snippet =
                Snippet.compile(
                        "class A { int n; void large(int a) { %s } }"
                                .formatted(padding + "a = a * a;".repeat(150)));
        CompiledClass type = snippet.classes().get(0);
        List<Mutant> mutants = snippet.mutants();
        Instrumenter instrumenter = new Instrumenter(snippet.classes(), mutants, Map.of());

        instrumenter.instrument("A", type.bytes(), Form.RECORDING, -1);

        assertThat(type.node().methods)
                .filteredOn(instrumenter::isUnprobed)
                .extracting(method -> method.name)
                .containsExactly("large");
        assertThat(instrumenter.singleClasses(0)).containsExactly("A");
        assertThat(instrumenter.instrument("A", type.bytes(), Form.SINGLE, 0))
                .isNotEqualTo(instrumenter.instrument("A", type.bytes(), Form.SWITCHED, -1));
    }

    @Test
    void onlyLoopsWithAFixedCountAreNotOpen() {
        String source =
                """
                class A {
                    void counted(int n) { for (int i = 0; i < n; i++) {} }
                    void array(int[] all) { for (int n : all) {} }
                    void openLimit(int n) { for (int i = 0; i < n; i++) { n++; } }
                    void openCounter(int n) { for (int i = 0; i < n; i++) { i = 0; } }
                    void openCall(String s) { for (int i = 0; i < s.length(); i++) {} }
                }
                """;
        assertThat(Snippet.compile(source).classes().get(0).node().methods)
                .filteredOn(method -> !method.name.equals("<init>"))
                .allSatisfy(
                        method ->
                                assertThat(StepCounters.loops(method).values())
                                        .as(method.name)
                                        .extracting(StepCounters.Loop::open)
                                        .containsExactly(method.name.startsWith("open")));
    }

    @Test
    void aLoopIsBareIfItCallsAndMakesNothing() {
        String source =
                """
                class A {
                    void bare(int n, int[] all) { "".trim(); while (n > 0) { all[0] += n--; } }
                    void math(int n) { while (n > 0) { n = Math.abs(n) - 1; } }
                    void calls(int n) { while (n > 0) { n -= hashCode(); } }
                    void joins(int n, String s) { while (n-- > 0) { s += n; } }
                    void makes(int n) { do { n = new int[n].length - 1; } while (n > 0); }
                    void nests(int n) { for (int i = 0; i < n; i++) { "".trim(); for (int j = 0; j < n; j++) {} } }
                }
                """;
        Map<String, List<String>> counters = new HashMap<>();
        for (MethodNode method : Snippet.compile(source).classes().get(0).node().methods) {
            counters.put(
                    method.name,
                    StepCounters.loops(method).values().stream()
                            .map(StepCounters.Loop::counter)
                            .sorted()
                            .toList());
        }

        assertThat(counters)
                .containsEntry("bare", List.of("bareTurn"))
                .containsEntry("math", List.of("bareTurn"))
                .containsEntry("calls", List.of("turn"))
                .containsEntry("joins", List.of("turn"))
                .containsEntry("makes", List.of("turn"))
                .containsEntry("nests", List.of("bareWork", "work"));
    }
}
