package dev.mutastic.core.advice.suggest.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;

class SlowCallsTest {
    private final SlowCalls slow =
            new SlowCalls(List.of(call("setPattern", "#"), call("parse", "1")));

    @Test
    void aMethodThatNoTestCallsIsBlamedAtOnce() {
        slow.add(List.of(call("power", "9")));

        assertThat(rulesOut(call("power", "2"))).isTrue();
        assertThat(rulesOut(call("parse", "2"))).isFalse();
    }

    @Test
    void aMethodThatTestsCallStaysAndTheNewValueGoes() {
        slow.add(List.of(call("setPattern", "E0"), call("parse", "1")));

        assertThat(rulesOut(call("setPattern", "E0"), call("parse", "2"))).isTrue();
        assertThat(rulesOut(call("setPattern", "0.0"), call("parse", "2"))).isFalse();
    }

    @Test
    void aParameterThatIsBlamedTwiceGetsOnlyWhatTestsPass() {
        slow.add(List.of(call("setPattern", "E0"), call("parse", "1")));
        slow.add(List.of(call("setPattern", "E1"), call("parse", "1")));

        assertThat(rulesOut(call("setPattern", "0.0"), call("parse", "1"))).isTrue();
        assertThat(rulesOut(call("setPattern", "#"), call("parse", "2"))).isFalse();
    }

    private boolean rulesOut(ScriptStep... steps) {
        return slow.ruleOut(new Script(List.of(steps), null), List.of());
    }

    private static ScriptStep call(String name, String argument) {
        return new ScriptStep(
                Type.getObjectType("Format"),
                name,
                "(Ljava/lang/String;)V",
                null,
                List.of(new Value.Literal(argument)));
    }
}
