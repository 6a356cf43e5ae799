package dev.mutastic.core.advice.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.MutantExplained;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExplanationsTest {
    private final List<Operator> operators = Operators.select(List.of("all"));
    private final List<Mutant> mutants =
            Snippet.compile(
                            """
                            class Snippet {
                                long total;

                                int band(int size, double weight) {
                                    if (size >= 100) return size % 7;
                                    return weight < 2.5 ? -size : size >>> 2;
                                }

                                String add(long[] parts, Object label) {
                                    for (int i = 0; i < parts.length; i++) {
                                        total ^= parts[i] * 300;
                                        parts[i] = 1;
                                    }
                                    if (label == null) throw new IllegalStateException("a -> b, C -> d");
                                    return label.toString().trim();
                                }
                            }
                            """)
                    .mutants("all");

    @Test
    void aJumpHasWordsForBothInstructionsAndANote() throws IOException {
        MutantExplained about = explain("IF_ICMPLT -> IF_ICMPLE");
        MutantExplained.Applied applied = about.get(MutantExplained.APPLIED);

        assertThat(applied.original()).isEqualTo("IF_ICMPLT");
        assertThat(applied.replacement()).isEqualTo("IF_ICMPLE");
        assertThat(applied.meanings())
                .containsExactly(
                        "IF_ICMPLT: jump if the first int is less than the second",
                        "IF_ICMPLE: jump if the first int is less than or equal to the second");
        assertThat(applied.note()).contains("opposite");
        assertThat(EventJson.fromLine(EventJson.toLine(about))).isEqualTo(about);
    }

    @Test
    void sitesAreCountedForOneOperatorInOneMethod() {
        MutantExplained.Place site = explain("IFGE -> IFGT").get(MutantExplained.SITE);

        assertThat(site.ordinal()).isEqualTo(2);
        assertThat(site.description()).startsWith("site 2 of 2 in band(ID)I");
    }

    @Test
    void otherChangesHaveNoNote() {
        MutantExplained.Applied applied = explain("LMUL -> LDIV").get(MutantExplained.APPLIED);

        assertThat(applied.meanings())
                .containsExactly(
                        "LMUL: multiply two longs", "LDIV: divide the first long by the second");
        assertThat(applied.note()).isNull();
    }

    @Test
    void everyChangedInstructionHasWords() {
        assertThat(mutants)
                .filteredOn(mutant -> !mutant.operator().equals(Operators.EMPTY_METHOD))
                .hasSizeGreaterThan(30)
                .allSatisfy(
                        mutant ->
                                assertThat(
                                                Explanations.of(mutant, mutants, operators)
                                                        .get(MutantExplained.APPLIED)
                                                        .meanings())
                                        .first()
                                        .asString()
                                        .startsWith(mutant.applied().split(" ")[0] + ": "));
    }

    private MutantExplained explain(String applied) {
        Mutant mutant =
                mutants.stream()
                        .filter(each -> each.applied().startsWith(applied))
                        .findFirst()
                        .orElseThrow();
        return Explanations.of(mutant, mutants, operators);
    }
}
