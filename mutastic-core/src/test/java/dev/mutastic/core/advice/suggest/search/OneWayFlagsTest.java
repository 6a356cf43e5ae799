package dev.mutastic.core.advice.suggest.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.testing.Snippet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;

class OneWayFlagsTest {
    private static Script call(String method) {
        ScriptStep step =
                new ScriptStep(Type.getObjectType("Flags"), method, "()V", null, List.of());
        return new Script(List.of(step), null);
    }

    @Test
    void excusesOnlyOneWayFlagsThatTheTestsSetToo() {
        Snippet snippet =
                Snippet.compile(
                        """
                        public class Flags {
                            static boolean used = false, sealed, loud;
                            static void use() { used = true; }
                            static void seal() { sealed = true; }
                            static void shout() { loud = true; use(); }
                            static void hush() { loud = false; }
                            static void idle() {}
                        }
                        """);
        Hierarchy types = new Hierarchy(snippet.classes(), List.of());
        OneWayFlags flags =
                new OneWayFlags(types, new Safety(types, CodeUse::of), List.of(call("shout")));

        assertThat(List.of("use", "seal", "shout", "idle"))
                .filteredOn(method -> flags.areAllThatIsSetBy(call(method)))
                .containsExactly("use");
    }
}
