package dev.mutastic.aggregator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import dev.mutastic.events.FileTail;
import dev.mutastic.events.FlakyEvidence;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.Phases;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.UnrelatedCatch;
import dev.mutastic.events.model.FailureOrigin;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlakinessTest {
    @TempDir Path project;
    private SampleRun run;

    @BeforeEach
    void createProject() throws IOException {
        run = new SampleRun(project);
        run.reports = List.of("json");
    }

    @Test
    void everyDoubtfulResultIsExplained() {
        run.with(Status.KILLED)
                .with(
                        Status.SURVIVED,
                        mutant -> mutant.with(MutantResult.UNCONFIRMED_CATCH_BY, "a.B#dice"))
                .with(Status.KILLED, mutant -> mutant.with(MutantResult.FLAKY, true))
                .with(
                        Status.IGNORED,
                        mutant ->
                                mutant.with(
                                        MutantResult.STATUS_REASON,
                                        "unviable: it would delete /data/\033x"))
                .with(
                        Status.SURVIVED,
                        mutant ->
                                mutant.with(MutantResult.FINGERPRINT, "0000000100000001")
                                        .with(MutantResult.FALSE_CATCH_BY, "a.B#clock")
                                        .asRevision());
        List<FlakyEvidence> evidence =
                List.of(
                        new FlakyEvidence(
                                "a.B#clock",
                                List.of("a.Oops", "java.io.IOException"),
                                List.of("Instant.now"),
                                List.of(),
                                true,
                                null),
                        new FlakyEvidence(
                                "a.B#second", List.of(), List.of(), List.of(), false, true));

        run.shown(
                finished ->
                        finished.with(RunFinished.FLAKY, List.of("a.B#clock"))
                                .with(RunFinished.FLAKY_EVIDENCE, evidence));

        assertThat(run.output())
                .containsSubsequence(
                        "NOT TRIED",
                        "m00000004  it would delete /data/\\u001bx",
                        "WITHDRAWN",
                        "without B#clock it is missed",
                        "UNCONFIRMED",
                        "without B#dice it is missed",
                        "CAUGHT IN THE TAIL",
                        "m00000003  caught by PricingTest#bigOrders",
                        "FLAKY",
                        "failed with a.Oops, caused by java.io.IOException",
                        "calls Instant.now",
                        "ORDER-DEPENDENT",
                        "B#second",
                        "LIKELY FLAKY",
                        "B#dice  m00000002",
                        "not when tried again",
                        "4 mutants: 1 caught, 2 missed")
                .doesNotContain("Survivor tail");
    }

    @Test
    void catchesAreUnrelatedOnlyInThreeMethodsAndAllAlike() {
        Stream.of("a()V", "lambda$a$0()V", "b()V").forEach(this::thrownByTestIn);
        assertThat(unrelated()).isEmpty();

        thrownByTestIn("c()V");
        assertThat(unrelated())
                .containsExactly(
                        new UnrelatedCatch(
                                SampleRun.TEST,
                                "a.Oops",
                                List.of("m00000001", "m00000002", "m00000003", "m00000004")));
        assertThat(run.output())
                .contains(
                        "PricingTest#bigOrders threw a.Oops  m00000001, m00000002, m00000003 and 1 more");

        run.with(Status.KILLED);
        assertThat(unrelated()).isEmpty();
    }

    @Test
    void timingsReachEveryReportAndAFileNameStaysText() throws IOException {
        run.with(Status.SURVIVED).telemetry = true;

        run.shown(
                finished ->
                        finished.with(RunFinished.TAIL, true)
                                .with(RunFinished.TAIL_THRESHOLD, 0.7)
                                .with(RunFinished.PHASES, new Phases(1, 2, 3, 4, 5, 6, 7, 8))
                                .with(RunFinished.PHASE_TIMINGS, PhaseTimings.of(20, 30, 0.7)),
                FileTail.of(SampleRun.FILE, PhaseTimings.of(10, 30, 0.7)),
                FileTail.of("=SUM(1,\"2\").java", PhaseTimings.of(10, 0, 0.7)));

        assertThat(run.output())
                .contains(
                        "Survivor tail  30 ms of 50 ms on mutants (60.0%); 1 of 2 files tail-dominated");
        assertThat(Files.readAllLines(run.result("telemetry.csv")))
                .containsExactly(
                        "file,mainLoopMs,survivorTailMs,tailFraction,tailDominated,tailThreshold",
                        "\"'=SUM(1,\"\"2\"\").java\",10,0,0.0,false,0.7",
                        SampleRun.FILE + ",10,30,0.75,true,0.7");
        JsonNode telemetry = checked("telemetry");
        assertThat(telemetry.get("tailThreshold").asDouble()).isEqualTo(0.7);
        assertThat(telemetry.get("phases").toString())
                .startsWith("{\"startUpMs\":1,\"analysisMs\":2,\"coverageMs\":3,\"mutantsMs\":4,")
                .contains("\"caughtMs\":5,\"missedMs\":6,\"timedOutMs\":7,\"freshStateMs\":8,");
        assertThat(telemetry.at("/files/1/tailFraction").asDouble()).isEqualTo(0.75);
        assertThat(
                        checked("mutation")
                                .get("files")
                                .get(SampleRun.FILE)
                                .at("/phaseTimings/survivorTailMs")
                                .asInt())
                .isEqualTo(30);

        run.telemetry = false;
        run.shown(0);
        assertThat(run.result("")).isDirectoryNotContaining("glob:**telemetry*");
    }

    @Test
    void eachTestGetsItsOwnEvidenceOnce() {
        List<FlakyEvidence> evidence =
                List.of(
                        new FlakyEvidence(
                                "a.B#dice",
                                List.of(),
                                List.of(),
                                List.of("Math.random"),
                                false,
                                true),
                        new FlakyEvidence(
                                "a.B#port", List.of("a.Refused"), List.of(), List.of(), true, null),
                        new FlakyEvidence(
                                "a.B#second",
                                List.of("a.Empty"),
                                List.of(),
                                List.of(),
                                false,
                                true));

        assertThat(
                        run.with(Status.KILLED)
                                .shown(
                                        finished ->
                                                finished.with(
                                                                RunFinished.FLAKY,
                                                                List.of("a.B#dice", "a.B#port"))
                                                        .with(
                                                                RunFinished.FLAKY_EVIDENCE,
                                                                evidence)))
                .contains(
                        """
                        FLAKY these tests both failed and passed with no mutant in, and were left out
                          B#dice
                            passed in its suite, but failed on its own
                            its own class calls Math.random
                          B#port
                            failed with a.Refused
                            that points outside the code: to a network, a database, a channel or a file

                        ORDER-DEPENDENT these tests pass in their suite, but fail on their own
                          B#second
                            failed with a.Empty

                        1 mutant""");
    }

    @Test
    void aListShowsFiveEntriesAndCountsTheRest() {
        List<String> tests = List.of("a.B#t1", "a.B#t2", "a.B#t3", "a.B#t4", "a.B#t5", "a.B#t6");
        run.with(Status.KILLED);

        assertThat(run.shown(finished -> finished.with(RunFinished.FLAKY, tests.subList(0, 5))))
                .contains("  B#t5\n\n");
        assertThat(run.shown(finished -> finished.with(RunFinished.FLAKY, tests)))
                .contains("  B#t5\n  ... and 1 more, in events.jsonl\n");
    }

    private JsonNode checked(String name) throws IOException {
        String json = Files.readString(run.result(name + ".json"));
        assertThat(Schemas.read(name).validate(json, InputFormat.JSON)).isEmpty();
        return new ObjectMapper().readTree(json);
    }

    private void thrownByTestIn(String method) {
        run.with(
                Status.KILLED,
                mutant ->
                        mutant.with(
                                        MutantResult.LOCATION,
                                        new Location(
                                                SampleRun.FILE, 4, "shop.Pricing", method, null))
                                .with(MutantResult.FAILURE_ORIGIN, FailureOrigin.TEST)
                                .with(MutantResult.CAUGHT_WITH, "a.Oops"));
    }

    private List<UnrelatedCatch> unrelated() {
        return run.execute(run.events(0), Format.HUMAN)
                .finished()
                .get(RunFinished.UNRELATED_CATCHES);
    }
}
