package dev.mutastic.core.mutants.ghost;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.Ghost;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GhostOperatorTest {
    private static final String BEAN =
            """
            import java.beans.*;
            public class Bean {
                final PropertyChangeSupport changes = new PropertyChangeSupport(this);
                long a = 1; String b; int c; boolean d;
                void setA(long v) { long old = a; a = v; changes.firePropertyChange("a", old, v); }
                void quiet() { %s }
                void changed(String name) { changes.firePropertyChange(name, null, null); }
                %s
                public static String heard() {
                    Bean bean = new Bean();
                    StringBuilder log = new StringBuilder();
                    bean.changes.addPropertyChangeListener(e -> log.append(
                            e.getPropertyName() + " " + e.getOldValue() + " " + e.getNewValue()));
                    bean.quiet();
                    return log.toString();
                }
            }
            """;
    private static final String SET_B = "void setB(String v) { b = v; changed(\"b\"); }";
    private static final String SET_C =
            "void setC(int v) { changes.firePropertyChange(\"c\", c, v); c = v; }";

    private static List<String> ghosts(String quiet, String more) throws Throwable {
        Snippet snippet = Snippet.compile(BEAN.formatted(quiet, more));
        GhostOperator operator = new GhostOperator();
        List<String> found = new ArrayList<>();
        for (Mutant ghost :
                MutantFinder.find(snippet.classes(), MutantSelection.of(List.of(operator)))) {
            GhostOperator.Finding finding = operator.findingAt(ghost.site());
            found.add(
                    "%s of %d %s: %s"
                            .formatted(
                                    finding.rule(),
                                    finding.writes(),
                                    finding.peers().stream().map(Ghost.Peer::property).toList(),
                                    snippet.load(ghost).call("Bean", "heard")));
        }
        return found;
    }

    @Test
    void twoWritesToTheFieldMustFire() throws Throwable {
        assertThat(ghosts("a += 4;", "")).isEmpty();
        assertThat(ghosts("a += 4;", "void zero() { a = 0; changed(\"a\"); }"))
                .containsExactly("SAME_FIELD of 3 [a, ]: a 1 5");
    }

    @Test
    void threeOtherFieldsMustAllFire() throws Throwable {
        assertThat(ghosts("d = true;", SET_B)).isEmpty();
        assertThat(ghosts("d = true; c = 2;", SET_B + SET_C)).isEmpty();
        assertThat(ghosts("d = true;", SET_B + SET_C))
                .containsExactly("SIBLING_FIELDS of 4 [a, , c]: d false true");
    }

    @Test
    void firingAnotherPropertyDoesNotCount() throws Throwable {
        assertThat(ghosts("d = true; setA(1);", SET_B + SET_C)).hasSize(1);
    }

    @Test
    void aPrivateHelperMayLeaveTheFiringToItsCallers() throws Throwable {
        String helper = " void turnOn() { d = true; }";
        String fires = "turnOn(); changed(\"d\");";

        assertThat(ghosts(fires, SET_B + SET_C + "private" + helper)).isEmpty();
        assertThat(ghosts(fires, SET_B + SET_C + helper)).hasSize(1);
        assertThat(ghosts("turnOn();", SET_B + SET_C + "private" + helper)).hasSize(1);
    }
}
