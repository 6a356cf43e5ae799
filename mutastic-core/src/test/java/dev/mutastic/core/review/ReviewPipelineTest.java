package dev.mutastic.core.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.core.review.ReviewSettings.Cost;
import dev.mutastic.core.testing.PlainCommands;
import dev.mutastic.events.model.review.Area;
import dev.mutastic.events.model.review.Blocker;
import dev.mutastic.events.model.review.Category;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.CheckResult;
import dev.mutastic.events.model.review.Classification;
import dev.mutastic.events.model.review.Classification.State;
import dev.mutastic.events.model.review.Decision;
import dev.mutastic.events.model.review.MutationResult;
import dev.mutastic.events.model.review.MutationResult.Miss;
import dev.mutastic.events.model.review.MutationResult.MutatedFile;
import dev.mutastic.events.model.review.ReviewProgress;
import dev.mutastic.events.model.review.ReviewReport;
import dev.mutastic.events.model.review.Scans;
import dev.mutastic.events.model.review.Stage;
import dev.mutastic.events.model.review.TestResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewPipelineTest {
    static final CommandLine COMMANDS = PlainCommands.NONE;

    private final List<Stage> ran = new ArrayList<>();
    private ReviewProgress stored = ReviewProgress.NONE;
    private String files = "PURE_LOGIC";
    private String fingerprint = "first";
    private String context = "";
    private String failing = "";
    private @Nullable String untried;
    private int line = 1;
    private boolean killed;
    private int announcedForMutation;

    /** Three of the four mutants are caught. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    ''         | ''       | HIGH   | 70 | ''    | SKIP SKIP SKIP SKIP  | ADVISORY high   | mvn mutastic:run
                    DOCS       | mutation | HIGH   | 70 | ''    | SKIP SKIP SKIP SKIP  | ADVISORY high   | mvn mutastic:run
                    DOCS BUILD | mutation | HIGH   | 70 | ''    | RUN RUN SKIP SKIP    | COMPLETE high   | mvn verify
                    PURE_LOGIC | ''       | MEDIUM | 99 | ''    | RUN RUN SKIP SKIP    | COMPLETE medium | mvn mutastic:review -Dmutastic.includeMutation=true -Dmutastic.maxCost=high
                    PURE_LOGIC | mutation | HIGH   | 75 | ''    | RUN RUN RUN SKIP     | COMPLETE high   | mvn verify
                    PURE_LOGIC PURE_LOGIC PURE_LOGIC | '' | HIGH | 75 | '' | RUN RUN RUN SKIP | COMPLETE high | mvn verify
                    BOUNDARIES | packet   | HIGH   | 76 | ''    | RUN RUN RUN RUN      | BLOCKED high    | explain m1
                    EFFECTS    | ''       | MEDIUM | 70 | ''    | RUN RUN SKIP SKIP    | PARTIAL medium  | mvn mutastic:review -Dmutastic.maxCost=high
                    PURE_LOGIC | ''       | LOW    | 70 | ''    | RUN SKIP SKIP SKIP   | PARTIAL low     | mvn mutastic:review -Dmutastic.maxCost=high
                    EFFECTS    | packet   | HIGH   | 70 | CHECK | RUN BLOCK BLOCK RUN  | BLOCKED high    | mvn mutastic:review
                    EFFECTS    | ''       | HIGH   | 70 | TEST  | RUN RUN BLOCK SKIP   | BLOCKED high    | mvn mutastic:review
                    EFFECTS    | ''       | HIGH   | 70 | MUTATION | RUN RUN RUN SKIP  | BLOCKED medium  | mvn mutastic:review
                    """)
    void theDecisionTable(
            String changed,
            String flags,
            Cost cost,
            int gate,
            String fails,
            String actions,
            String outcome,
            String next) {
        files = changed;
        failing = fails;
        ReviewReport report = review(flags, cost, gate);
        Classification verdict = report.classification();

        assertThat(report.decisions())
                .extracting(decision -> decision.action().name())
                .containsExactly(("RUN " + actions + " RUN").split(" "));
        assertThat(report.decisions().subList(1, 5))
                .filteredOn(decision -> decision.action() == Decision.Action.RUN)
                .extracting(Decision::stage)
                .isEqualTo(ran);
        assertThat(verdict.state() + " " + verdict.confidence().label()).isEqualTo(outcome);
        assertThat(verdict.recommendation()).isEqualTo(next);
    }

    @Test
    void anUntriedMutantBlocksWithItsCauseAndNoTestToWrite() {
        untried = "a loader rewrites it";
        ReviewReport report = review("mutation", Cost.HIGH, 76);

        assertThat(report.classification().state()).isEqualTo(State.BLOCKED);
        assertThat(report.blockers().get(0).message()).contains("1 mutant could not be", untried);
        assertThat(report.classification().recommendation()).isEqualTo("mvn mutastic:review");
    }

    @Test
    void goesOnFromTheFirstIncompleteStage() {
        review("", Cost.LOW, 70);
        killed = true;
        assertThatThrownBy(() -> review("mutation", Cost.HIGH, 70)).hasMessage("killed");
        assertThat(ran).containsExactly(Stage.TEST);

        killed = false;
        assertThat(review("mutation", Cost.HIGH, 80).classification().state())
                .isEqualTo(State.BLOCKED);
        assertThat(ran).containsExactly(Stage.MUTATION);

        assertThat(review("mutation", Cost.HIGH, 70).classification().state())
                .isEqualTo(State.COMPLETE);
        assertThat(ran).isEmpty();
    }

    @Test
    void anotherChangeOrOtherSettingsStartOver() {
        review("", Cost.HIGH, 70);
        fingerprint = "second";
        review("", Cost.HIGH, 70);
        assertThat(ran).containsExactly(Stage.CHECK, Stage.TEST);
        context = "a profile";
        review("", Cost.HIGH, 70);
        assertThat(ran).containsExactly(Stage.CHECK, Stage.TEST);
    }

    @Test
    void aBlockerIsTriedAgainAndCountedUntilItGoes() {
        failing = "TEST";
        assertThat(review("", Cost.HIGH, 70).repeats()).isZero();
        assertThat(review("", Cost.HIGH, 70).repeats()).isEqualTo(1);
        assertThat(ran).containsExactly(Stage.TEST);
        fingerprint = "an edit that only moves it";
        line = 2;
        assertThat(review("", Cost.HIGH, 70).repeats()).isEqualTo(2);
        assertThat(stored.scans().completed()).isNull();
        failing = "";
        assertThat(review("", Cost.HIGH, 70).repeats()).isZero();
        assertThat(stored.scans().completed()).containsKey("seen");
    }

    @Test
    void aDryRunOnlyDecides() {
        ReviewReport report = review("dry mutation packet", Cost.HIGH, 70);

        assertThat(report.decisions()).allMatch(each -> each.action() == Decision.Action.RUN);
        assertThat(report.classification().state()).isEqualTo(State.ADVISORY);
        assertThat(ran).isEmpty();
        assertThat(stored).isSameAs(ReviewProgress.NONE);
    }

    @Test
    void theTestStageIsToldWhatWillBeMutatedNext() {
        assertThat(review("mutation packet", Cost.HIGH, 70).decisions())
                .noneMatch(Decision::resumed);
        assertThat(announcedForMutation).isOne();

        fingerprint = "second";
        review("", Cost.MEDIUM, 70);
        assertThat(announcedForMutation).isZero();
        assertThat(review("packet", Cost.MEDIUM, 70).decisions())
                .filteredOn(Decision::resumed)
                .extracting(decision -> decision.stage().label())
                .containsExactly("Check", "Test");
    }

    private ReviewReport review(String flags, Cost cost, int gate) {
        ran.clear();
        List<ChangedFile> changed =
                Stream.of(files.split(" "))
                        .filter(word -> !word.isEmpty())
                        .map(ReviewPipelineTest::file)
                        .toList();
        Discovery found =
                new Discovery(
                        Discovery.withSignificance("HEAD", fingerprint, changed),
                        new Scans(Map.of(), Map.of("seen", "")),
                        List.of());
        ReviewSettings settings =
                new ReviewSettings(
                        flags.contains("mutation"),
                        flags.contains("packet"),
                        cost,
                        gate,
                        flags.contains("dry"),
                        context,
                        COMMANDS,
                        COMMANDS);
        return new ReviewPipeline(found, settings, stored, next -> stored = next, decision -> {})
                .run(stages());
    }

    private ReviewPipeline.Stages stages() {
        List<TestResult.TestedFile> tests = List.of(new TestResult.TestedFile("T", 1, 0, 0, ""));
        List<MutatedFile> mutated =
                List.of(
                        new MutatedFile(
                                "A.java",
                                3,
                                List.of(new Miss("m1", 1, "", "explain m1", untried))));
        return new ReviewPipeline.Stages(
                change -> new CheckResult(List.of(), enter(Stage.CHECK)),
                (change, mutatedNext) -> {
                    announcedForMutation = mutatedNext.size();
                    return new TestResult("", tests, enter(Stage.TEST));
                },
                sources -> new MutationResult(mutated, enter(Stage.MUTATION)),
                report -> enter(Stage.REVIEW));
    }

    private List<Blocker> enter(Stage stage) {
        if (killed && stage == Stage.MUTATION) {
            throw new IllegalStateException("killed");
        }
        ran.add(stage);
        return stage.name().equals(failing)
                ? List.of(new Blocker(stage, "A.java", line, "broken"))
                : List.of();
    }

    /** A source file in the area, or a file of the category, that the word names. */
    private static ChangedFile file(String word) {
        ChangedFile.Kind edited = ChangedFile.Kind.MODIFIED;
        return word.equals("DOCS") || word.equals("BUILD")
                ? new ChangedFile(word, edited, Category.valueOf(word), null, "m")
                : new ChangedFile("A.java", edited, Category.SOURCE, Area.valueOf(word), "m");
    }
}
