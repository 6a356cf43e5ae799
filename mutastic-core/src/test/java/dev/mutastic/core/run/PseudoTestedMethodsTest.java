package dev.mutastic.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.testing.Snippet;
import dev.mutastic.events.PseudoTested;
import dev.mutastic.events.model.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PseudoTestedMethodsTest {
    @Test
    void namesAMethodOnlyWhenEveryEmptyingIsMissed() {
        Snippet snippet =
                Snippet.compile(
                        """
                        class A {
                            int n;
                            void add(int more) { n += more; }
                            boolean big() { return n > 9; }
                            void clear() { n /= 2; }
                        }
                        """);
        List<Mutant> mutants = snippet.mutants("extreme");
        List<Status> outcomes =
                List.of(Status.SURVIVED, Status.SURVIVED, Status.KILLED, Status.NO_COVERAGE);
        assertThat(mutants).hasSameSizeAs(outcomes);
        Map<String, Status> statuses = new HashMap<>();
        for (int i = 0; i < mutants.size(); i++) {
            statuses.put(mutants.get(i).fingerprint(), outcomes.get(i));
        }
        assertThat(PseudoTestedMethods.of(mutants, statuses))
                .containsExactly(new PseudoTested("A", "add(I)V", List.of(mutants.get(0).id())));
        assertThat(PseudoTestedMethods.of(snippet.mutants("pit"), statuses)).isNull();
    }
}
