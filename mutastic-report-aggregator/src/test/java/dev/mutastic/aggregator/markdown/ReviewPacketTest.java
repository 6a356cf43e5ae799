package dev.mutastic.aggregator.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.model.review.Area;
import dev.mutastic.events.model.review.Blocker;
import dev.mutastic.events.model.review.Category;
import dev.mutastic.events.model.review.ChangeSet;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.CheckResult;
import dev.mutastic.events.model.review.Classification;
import dev.mutastic.events.model.review.MutationResult;
import dev.mutastic.events.model.review.ReviewReport;
import dev.mutastic.events.model.review.Stage;
import dev.mutastic.events.model.review.TestResult;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewPacketTest {
    @Test
    void saysWhatChangedAndWhatWasFound(@TempDir Path folder) {
        ReviewPacket packet = new ReviewPacket(folder);
        packet.write(report(1, "a || b"));

        assertThat(packet.file())
                .content()
                .isEqualTo(
                        """
                        ## Mutastic review: BLOCKED

                        Confidence: **high**. a \\|\\| b

                        | Blocked by | Where | What |
                        |---|---|---|
                        | Mutation |  | `a \\|\\| b` |

                        Next:

                        ```sh
                        mvn mutastic:next
                        ```

                        ### What changed

                        Files: 1. Compared with: HEAD. Significant: yes (a \\|\\| b).

                        | File | Change | Category | Area |
                        |---|---|---|---|
                        | `src/Cart.java` | modified | Source | PURE_LOGIC |

                        ### Check

                        Compile errors: 0. Warnings: 1. Oracle findings: 0.

                        | File | Errors | Warnings | Oracle findings |
                        |---|---|---|---|
                        | `src/Cart.java` | 0 | 1 | 0 |

                        | Where | Kind | Finding |
                        |---|---|---|
                        | `Cart.java:4` | warning | `a \\|\\| b` |

                        ### Tests

                        2 passed, 0 failed, 1 skipped. a \\|\\| b

                        | File | Passed | Failed | Skipped | Why it ran |
                        |---|---|---|---|---|
                        | `src/CartTest.java` | 2 | 0 | 1 | a \\|\\| b |

                        ### Mutation

                        Score: **50.0% (1 of 2)**, against a gate of 70%.

                        | File | Score |
                        |---|---|
                        | `src/Cart.java` | 50.0% (1 of 2) |

                        | Missed at | Change that no test noticed | Mutant |
                        |---|---|---|
                        | `Cart.java:9` | `a \\|\\| b` | `m1` |

                        ### Stages

                        Fingerprint: `abc`
                        """);
    }

    @Test
    void fitsACommentHoweverMuchWasFound() {
        assertThat(PacketText.of(report(100, "\u0001|".repeat(1_000))))
                .hasSizeLessThan(65_536)
                .contains("And 75 more");
    }

    private static ReviewReport report(int count, String text) {
        String path = "src/Cart.java";
        var changed =
                new ChangedFile(
                        path, ChangedFile.Kind.MODIFIED, Category.SOURCE, Area.PURE_LOGIC, "g:a");
        var warning = new CheckResult.Finding(CheckResult.Kind.WARNING, 4, text);
        var checked = new CheckResult.CheckedFile(path, List.of(warning));
        var tested = new TestResult.TestedFile("src/CartTest.java", 2, 0, 1, text);
        var miss = new MutationResult.Miss("m1", 9, text, "mvn mutastic:explain", null);
        var mutated = new MutationResult.MutatedFile(path, 1, List.of(miss));
        return new ReviewReport(
                new ChangeSet("HEAD", "abc", Collections.nCopies(count, changed), true, text),
                List.of(),
                new CheckResult(Collections.nCopies(count, checked), List.of()),
                new TestResult(text, Collections.nCopies(count, tested), List.of()),
                new MutationResult(Collections.nCopies(count, mutated), List.of()),
                70,
                Collections.nCopies(count, new Blocker(Stage.MUTATION, null, 0, text)),
                0,
                false,
                new Classification(
                        Classification.State.BLOCKED,
                        Classification.Confidence.HIGH,
                        text,
                        "mvn mutastic:next"));
    }
}
