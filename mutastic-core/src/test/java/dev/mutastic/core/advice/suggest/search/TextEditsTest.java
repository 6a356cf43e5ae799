package dev.mutastic.core.advice.suggest.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextEditsTest {
    @Test
    void partsGoOrComeAndTheEndOfTheLineStays() {
        assertThat(TextEdits.withPartsMoved("PROXY TCP4 80\r\n", -1))
                .containsExactly("PROXY TCP4\r\n");
        assertThat(TextEdits.withPartsMoved("a,b\n", 2)).containsExactly("a,b,b,b\n");
        assertThat(TextEdits.withPartsMoved("a,b", -2)).isEmpty();
    }

    @Test
    void onePartAtATimeGetsTheLength() {
        assertThat(TextEdits.withPartResized("joe@ab.com", length -> 5))
                .containsExactly("joe@ab.commm", "joeee@ab.com", "joe@abbbb.com");
    }
}
