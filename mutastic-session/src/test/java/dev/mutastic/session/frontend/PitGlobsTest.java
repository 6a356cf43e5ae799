package dev.mutastic.session.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.events.model.Glob;
import dev.mutastic.events.model.SetupException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PitGlobsTest {
    @ParameterizedTest
    @CsvSource({
        "a.*, a.b.C$D, true",
        "a.C, a.C, true",
        "a.C, a.C$D, false",
        "a.C$*, a.C$D, true",
        "a.C$*, a.C, false",
        "a.**.C*, a.Cart, true",
        "a.**.C, a.b.c.C, true",
        "a.**.C, a.bC, false",
        "a.?, a.C, true",
        "~a\\.(B|C), a.C, true",
        "~a\\.(B|C), a.C$D, false",
        "~a.+, a.C, false"
    })
    void aGlobMatchesWhatPitsDoes(String glob, String name, boolean matches) {
        assertThat(Glob.classFilter(PitGlobs.targets(List.of(glob)), List.of()).test(name))
                .isEqualTo(matches);
        assertThat(Glob.classFilter(PitGlobs.targets(List.of("x.*", glob)), List.of()).test(name))
                .isEqualTo(matches);
    }

    @Test
    void aBrokenExpressionIsNamed() {
        assertThatThrownBy(() -> Glob.all(PitGlobs.classes(List.of("~a.("))))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("\"~a.(\" is no regular expression");
    }
}
