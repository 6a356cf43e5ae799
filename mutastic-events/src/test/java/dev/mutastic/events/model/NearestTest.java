package dev.mutastic.events.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NearestTest {
    private static final List<String> FORMATS = List.of("human", "agent", "jsonl", "github");

    @Test
    void seesThroughSlipsAndCase() {
        assertThat(Nearest.of("json", FORMATS)).contains("jsonl");
        assertThat(Nearest.of("HUAMN", FORMATS)).contains("human");
        assertThat(Nearest.of("git", FORMATS)).contains("github");
    }

    @Test
    void offersNothingUnlike() {
        assertThat(Nearest.of("xml", FORMATS)).isEmpty();
        assertThat(Nearest.of("", FORMATS)).isEmpty();
    }

    @Test
    void aSwapCountsAsOneSlipAndAPartOfAWordWillDo() {
        assertThat(Nearest.few("abcd", List.of("abxy", "bacd", "abcd", "abcd", "wxyz"), 3))
                .containsExactly("abcd", "bacd", "abxy");
        assertThat(
                        Nearest.of(
                                "TEST",
                                List.of("excludeTestsToo", "skipFailingTests", "excludeTests")))
                .contains("excludeTests");
        assertThat(Nearest.of("te", List.of("excludeTests"))).isEmpty();
    }
}
