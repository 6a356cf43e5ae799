package dev.mutastic.core.advice.suggest.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.testing.Snippet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TextEditsTest {
    @Test
    void whatIsComparedInAnyCaseIsTriedAloneInTheOther() {
        Snippet code =
                Snippet.compile(
                        "class Unit { boolean is(String s) { return s.equalsIgnoreCase(\"KG\"); } }");
        Site site = code.mutants("string/match-case").get(0).site();
        NearbyConstants nearby =
                new NearbyConstants(site, Map.of(), new Hierarchy(code.classes(), List.of()));

        assertThat(TextEdits.telling("mile", nearby)).contains("kg");
    }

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
