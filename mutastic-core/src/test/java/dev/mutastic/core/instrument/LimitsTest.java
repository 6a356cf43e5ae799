package dev.mutastic.core.instrument;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.bytecode.CompiledClass;
import dev.mutastic.core.mutant.Mutant;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.worker.protocol.Form;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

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
                                        .containsExactly(method.name.startsWith("open")));
    }
}
