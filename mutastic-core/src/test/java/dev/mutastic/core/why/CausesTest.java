package dev.mutastic.core.why;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.event.Why;
import dev.mutastic.core.event.Why.Cause;
import dev.mutastic.core.oracle.Oracles;
import org.junit.jupiter.api.Test;

class CausesTest {
    private static final Why LOOSE = new Why(Cause.NOT_ASSERTED_VALUE, "It differs.", "Tighten.");

    @Test
    void aDeadAssertionIsNoLooseOne() {
        Why why = Causes.withHint(LOOSE, Oracles.UNWATCHED + " at line 3.");

        assertThat(why.cause()).isEqualTo(Cause.EXECUTED_BUT_UNOBSERVED);
        assertThat(why.explanation()).endsWith("cannot fail the test.");
    }

    @Test
    void anotherHintLeavesTheCause() {
        assertThat(Causes.withHint(LOOSE, "It may vary.")).isEqualTo(LOOSE.withOracle("It may vary."));
        assertThat(Causes.withHint(LOOSE, null)).isEqualTo(LOOSE);
    }
}
