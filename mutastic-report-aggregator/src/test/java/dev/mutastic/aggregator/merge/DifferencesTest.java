package dev.mutastic.aggregator.merge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.ModuleStart;
import dev.mutastic.events.RunIdentity;
import dev.mutastic.events.Share;
import java.util.List;
import org.junit.jupiter.api.Test;

class DifferencesTest {
    private static final RunIdentity USUAL =
            new RunIdentity("g:a", "1.0", "b", "c", "d", List.of("o"), "s", false);

    @Test
    void eachDifferenceBetweenRunsIsNamed() {
        RunIdentity odd = new RunIdentity("g:a", "1.0", "x", "x", "x", List.of("x"), "x", false);

        assertThat(Differences.of(USUAL, USUAL)).isEmpty();
        assertThat(Differences.of(USUAL.withPartial(true), USUAL))
                .containsExactly("other settings");
        assertThat(Differences.of(odd, USUAL))
                .containsExactly(
                        "another build of Mutastic's version 1.0",
                        "other code or tests",
                        "other dependencies",
                        "other settings (the operators)");
    }

    @Test
    void shardsMustBeDealtFromTheSameMutants() {
        assertThat(ofShard("1.0", "c", 9, "sum")).isEmpty();
        assertThat(ofShard("2.0", "c", 9, "sum"))
                .containsExactly("another version of Mutastic (2.0, not 1.0)");
        assertThat(ofShard("1.0", "x", 9, "sum")).containsExactly("other code or tests");
        assertThat(ofShard("1.0", "c", 8, "sum")).containsExactly("other mutants to deal from");
        assertThat(ofShard("1.0", "c", 9, "x")).containsExactly("other mutants to deal from");
    }

    private static List<String> ofShard(String version, String code, int mutants, String sum) {
        return Differences.of(
                new ModuleStart(USUAL, new Share(2, 2, version, code, mutants, sum)),
                new ModuleStart(USUAL, new Share(1, 2, "1.0", "c", 9, "sum")));
    }
}
