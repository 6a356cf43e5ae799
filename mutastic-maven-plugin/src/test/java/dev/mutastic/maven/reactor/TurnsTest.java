package dev.mutastic.maven.reactor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private final Turns turns = new Turns(new TreeMap<>(Map.of("g:a", 1, "g:b", 2)));

    @Test
    void onlyTheLastRunThatIsDueEndsTheBuild() {
        assertThat(turns.finish("g:b")).isFalse();
        assertThat(turns.finish("g:a")).isFalse();
        assertThat(turns.unfinished()).containsExactly("g:b");
        assertThat(turns.finish("g:b")).isTrue();
        assertThat(turns.finish("g:b")).isFalse();
    }

    @Test
    void aRunThatWasNotDueStandsInForNoOther() {
        assertThat(turns.finish("g:c")).isFalse();
        assertThat(turns.isDue("g:c")).isFalse();
        assertThat(turns.unfinished()).containsExactly("g:a", "g:b");
    }
}
