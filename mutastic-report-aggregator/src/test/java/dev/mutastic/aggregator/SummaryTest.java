package dev.mutastic.aggregator;

import static dev.mutastic.events.model.Status.IGNORED;
import static dev.mutastic.events.model.Status.KILLED;
import static dev.mutastic.events.model.Status.NO_COVERAGE;
import static dev.mutastic.events.model.Status.SURVIVED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.aggregator.gate.Gate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SummaryTest {
    private SampleReactor build;

    @BeforeEach
    void createBuild(@TempDir Path root) {
        build = new SampleReactor(root);
        build.reports = List.of("markdown");
    }

    @Test
    void givesTheVerdictTheWeakestModuleFirstAndWhatChanged() throws IOException {
        build.module("core", KILLED, KILLED, NO_COVERAGE, IGNORED);
        build.module("web", KILLED, SURVIVED);
        build.run(Gate.of(0), Format.HUMAN);
        build.module("web", SURVIVED, KILLED);
        build.run(Gate.of(80), Format.HUMAN);

        assertThat(summary())
                .isEqualTo(
                        """
                ## Mutastic: failed, score 60.0%

                `all`: the tests catch 3 of 5 mutants. The threshold is 80%.

                Mutation score 60.0% is below the threshold of 80%: the tests catch 3 of 5 mutants, and must catch 1 more.

                | Caught | Missed | Not covered | Skipped | Covered score |
                |---|---|---|---|---|
                | 3 | 1 | 1 | 1 | 75.0% |

                Only the lines changed since `main` were mutated: 20.

                The last run scored 60.0%: 1 newly caught, 1 no longer caught.

                | Module | Score | Missed | Not covered |
                |---|---|---|---|
                | `shop:web` | 50.0% | 1 | 0 |
                | `shop:core` | 66.7% | 0 | 1 |

                ### What no test catches

                | Line | Change | Tests that pass | Why | Mutant |
                |---|---|---|---|---|
                | `web/src/main/java/shop/Pricing.java:4` | `>=` becomes `>` | 1 |  | `m00000001` |
                | `core/src/main/java/shop/Pricing.java:4` | `>=` becomes `>` | not covered |  | `m00000003` |

                | Flaky test, left out of the run |
                |---|
                | `core.ClockTest#now` |
                | `web.ClockTest#now` |
                """);
    }

    @Test
    void aShardHasNoVerdictAndNoNextStep() throws IOException {
        build.module("web", SURVIVED, SURVIVED);
        build.run(Gate.of(80), Format.HUMAN, 1, 2);

        assertThat(summary())
                .startsWith("## Mutastic: shard 1/2, score 0.0%\n")
                .doesNotContain("threshold", "| Module |", "For the test to write first");
        assertThat(build.output()).contains("Shard          1/2 of 2 mutants; no gate applies");
    }

    @Test
    void aRunWithNoMutantHasNoScore() throws IOException {
        build.module("web");
        build.run(Gate.of(0), Format.HUMAN);

        assertThat(summary())
                .startsWith("## Mutastic: passed\n\n`all` has no mutant to score.\n")
                .doesNotContain("| Caught |", "###");
    }

    private String summary() throws IOException {
        return Files.readString(build.stream("").resolveSibling("summary.md"));
    }
}
