package dev.mutastic.events.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FenceTest {
    @Test
    void isLongerThanAnyBackticksInside() {
        assertThat(Fence.around(List.of("a `b`"))).containsExactly("```data", "a `b`", "```");
        assertThat(Fence.around(List.of("`", "a ```` b")))
                .containsExactly("`````data", "`", "a ```` b", "`````");
    }

    @Test
    void keepsALineOneLine() {
        assertThat(String.join("\n", Fence.around(List.of("a\nb"))).lines()).hasSize(3);
    }
}
