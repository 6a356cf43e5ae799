package dev.mutastic.events;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.mutastic.events.Key.Extra;
import dev.mutastic.events.Key.Required;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The last event of a run: its totals and its verdict. */
public final class RunFinished extends Event<RunFinished> {
    static final String REASON = "run-finished";
    private static final Keys<RunFinished> KEYS = new Keys<>();
    private static final TypeReference<List<String>> STRINGS = new TypeReference<>() {};

    public static final Required<RunFinished, Integer> MUTANTS = count("mutants");
    public static final Required<RunFinished, Integer> KILLED = count("killed");
    public static final Required<RunFinished, Integer> SURVIVED = count("survived");
    public static final Required<RunFinished, Integer> TIMEOUT = count("timeout");
    public static final Required<RunFinished, Integer> NO_COVERAGE = count("noCoverage");
    public static final Required<RunFinished, Integer> IGNORED = count("ignored");
    public static final Extra<RunFinished, Double> SCORE = KEYS.nullable("score", Double.class);
    public static final Extra<RunFinished, Double> COVERED_SCORE =
            KEYS.nullable("coveredScore", Double.class);
    public static final Required<RunFinished, Integer> THRESHOLD = count("threshold");
    public static final Required<RunFinished, Boolean> PASSED =
            KEYS.required("passed", Boolean.class);

    public static final Required<RunFinished, Integer> JDK = count("jdk");
    public static final Required<RunFinished, Toolchain> TOOLCHAIN =
            KEYS.required("toolchain", Toolchain.class);
    public static final Required<RunFinished, Integer> TESTS = count("tests");
    public static final Required<RunFinished, Integer> WORKERS = count("workers");
    public static final Required<RunFinished, Integer> WORKERS_STARTED = count("workersStarted");
    public static final Required<RunFinished, Long> COVERAGE_MS =
            KEYS.required("coverageMs", Long.class);
    public static final Required<RunFinished, Long> DURATION_MS =
            KEYS.required("durationMs", Long.class);
    public static final Extra<RunFinished, PhaseTimings> PHASE_TIMINGS =
            KEYS.extra("phaseTimings", PhaseTimings.class);
    public static final Extra<RunFinished, Phases> PHASES = KEYS.extra("phases", Phases.class);
    public static final Extra<RunFinished, Boolean> TAIL = KEYS.extra("tail", Boolean.class);
    public static final Extra<RunFinished, Double> TAIL_THRESHOLD =
            KEYS.extra("tailThreshold", Double.class);

    public static final Required<RunFinished, List<String>> FLAKY = KEYS.required("flaky", STRINGS);
    public static final Required<RunFinished, List<FlakyEvidence>> FLAKY_EVIDENCE =
            KEYS.required("flakyEvidence", new TypeReference<>() {});
    public static final Required<RunFinished, List<LikelyFlaky>> LIKELY_FLAKY =
            KEYS.required("likelyFlaky", new TypeReference<>() {});
    public static final Required<RunFinished, List<UnrelatedCatch>> UNRELATED_CATCHES =
            KEYS.required("unrelatedCatches", new TypeReference<>() {});
    public static final Required<RunFinished, List<String>> STALE_IGNORES =
            KEYS.required("staleIgnores", STRINGS);
    public static final Required<RunFinished, List<String>> REPORTS =
            KEYS.required("reports", STRINGS);

    /** Only above 0, and where it applied. */
    public static final Extra<RunFinished, Integer> COVERED_THRESHOLD =
            KEYS.extra("coveredThreshold", Integer.class);

    /**
     * Only with a budget, or after a stop. These mutants have no event, and are in no other total.
     */
    public static final Extra<RunFinished, Integer> UNJUDGED =
            KEYS.extra("unjudged", Integer.class);

    /** Only in a run that was cut short. */
    public static final Extra<RunFinished, StopCause> STOPPED_BY =
            KEYS.extra("stoppedBy", StopCause.class);

    /**
     * Only if the run was cut short before the tests of these modules had passed with no mutant in.
     */
    public static final Extra<RunFinished, List<String>> UNTESTED_MODULES =
            KEYS.extra("untestedModules", STRINGS);

    /** Only when some verdicts came from the cache. */
    public static final Extra<RunFinished, Integer> REUSED = KEYS.extra("reused", Integer.class);

    /** Only when {@code skipFailingTests} left some out. */
    public static final Extra<RunFinished, List<String>> FAILING = KEYS.extra("failing", STRINGS);

    /**
     * Only when the build has classes of integration tests, and {@code integrationTests} is off.
     */
    public static final Extra<RunFinished, List<String>> UNCOUNTED_INTEGRATION_TESTS =
            KEYS.extra("uncountedIntegrationTests", STRINGS);

    /** Only with {@code experimental=ghosts}. */
    public static final Extra<RunFinished, List<Ghost>> GHOSTS =
            KEYS.extra("ghosts", new TypeReference<>() {});

    /** Only with {@code since}. */
    public static final Extra<RunFinished, Scope> SCOPE = KEYS.extra("scope", Scope.class);

    // Only with "only", and set through withAsked.
    public static final Extra<RunFinished, List<Asked>> ASKED =
            KEYS.extra("asked", new TypeReference<>() {});
    public static final Extra<RunFinished, String> ONLY =
            KEYS.nullableIf(
                    "only",
                    String.class,
                    event -> event instanceof RunFinished run && run.get(ASKED) != null);

    public static final Extra<RunFinished, List<Searched>> SEARCHED =
            KEYS.extra("searched", new TypeReference<>() {});

    /** Only with {@code arid=audit}. */
    public static final Extra<RunFinished, AridAudit> ARID_AUDIT =
            KEYS.extra("aridAudit", AridAudit.class);

    /** Only with {@code arid=audit}. */
    public static final Extra<RunFinished, EquivalentAudit> EQUIVALENT_AUDIT =
            KEYS.extra("equivalentAudit", EquivalentAudit.class);

    public static final Extra<RunFinished, Differential> DIFFERENTIAL =
            KEYS.extra("differential", Differential.class);

    /** Only if the tests could be read. */
    public static final Extra<RunFinished, OracleTotals> ORACLES =
            KEYS.extra("oracles", OracleTotals.class);

    // Only with failOnNew.
    public static final Extra<RunFinished, Boolean> FAIL_ON_NEW =
            KEYS.extra("failOnNew", Boolean.class);
    public static final Extra<RunFinished, List<String>> NEW_MISSES =
            KEYS.extra("newMisses", STRINGS);
    public static final Extra<RunFinished, Integer> IN_BASELINE =
            KEYS.extra("inBaseline", Integer.class);
    public static final Extra<RunFinished, List<String>> BASELINE_CAN_GO =
            KEYS.extra("baselineCanGo", STRINGS);

    /** Only when methods were emptied. */
    public static final Extra<RunFinished, List<PseudoTested>> PSEUDO_TESTED =
            KEYS.extra("pseudoTested", new TypeReference<>() {});

    // Only in a merged run.
    public static final Extra<RunFinished, List<ModuleTotals>> MODULES =
            KEYS.extra("modules", new TypeReference<>() {});

    // Only when there was a last run to compare with.
    public static final Extra<RunFinished, Double> PREVIOUS_SCORE =
            KEYS.extra("previousScore", Double.class);
    public static final Extra<RunFinished, Tally> PREVIOUS_COUNTS =
            KEYS.extra("previousCounts", Tally.class);
    public static final Extra<RunFinished, Boolean> SAME_CODE_AS_LAST_RUN =
            KEYS.extra("sameCodeAsLastRun", Boolean.class);
    public static final Extra<RunFinished, Boolean> SAME_MUTASTIC_AS_LAST_RUN =
            KEYS.extra("sameMutasticAsLastRun", Boolean.class);
    public static final Extra<RunFinished, List<Flip>> CHANGED_SINCE_LAST_RUN =
            KEYS.extra("changedSinceLastRun", new TypeReference<>() {});

    /** What the tests ran on. */
    public record Toolchain(String name, String version) {}

    private RunFinished(String reason, @Nullable Object[] values) {
        super(KEYS, reason, values);
    }

    static RunFinished blank() {
        return new RunFinished(REASON, KEYS.noValues());
    }

    /** The totals judged against a threshold, with every list empty. What it took is yet to set. */
    public static RunFinished of(Tally tally, int threshold) {
        return blank().with(MUTANTS, tally.total())
                .with(KILLED, tally.killed())
                .with(SURVIVED, tally.survived())
                .with(TIMEOUT, tally.timeout())
                .with(NO_COVERAGE, tally.noCoverage())
                .with(IGNORED, tally.ignored())
                .with(SCORE, tally.score())
                .with(COVERED_SCORE, tally.coveredScore())
                .with(THRESHOLD, threshold)
                .with(PASSED, tally.shortOf(threshold) == 0)
                .with(FLAKY, List.of())
                .with(FLAKY_EVIDENCE, List.of())
                .with(LIKELY_FLAKY, List.of())
                .with(UNRELATED_CATCHES, List.of())
                .with(STALE_IGNORES, List.of())
                .with(REPORTS, List.of());
    }

    public RunFinished withJdk(int release) {
        return with(JDK, release).with(TOOLCHAIN, new Toolchain("jdk", Integer.toString(release)));
    }

    /** Judged by whether the mutants that were asked for are caught, and not by the score. */
    public RunFinished withAsked(List<Asked> asked) {
        return with(ASKED, asked)
                .with(ONLY, Asked.firstFound(asked))
                .with(PASSED, Asked.failure(asked).isEmpty());
    }

    public int unjudged() {
        return Objects.requireNonNullElse(get(UNJUDGED), 0);
    }

    public int coveredThreshold() {
        return Objects.requireNonNullElse(get(COVERED_THRESHOLD), 0);
    }

    public boolean isCutShort() {
        return get(STOPPED_BY) != null;
    }

    /** What every report says of a run that was cut short. It holds none of the user's text. */
    public Optional<String> partialNote() {
        StopCause cause = get(STOPPED_BY);
        if (cause == null) {
            return Optional.empty();
        }
        return Optional.of(
                "Partial results: %s with %s unjudged%s. The counts and scores leave those out."
                        .formatted(
                                cause == StopCause.BUDGET
                                        ? "the budget ended the run"
                                        : "the run was stopped",
                                unjudged() == 1 ? "1 mutant" : unjudged() + " mutants",
                                cause == StopCause.SIGNAL
                                                && get(MODULES) != null
                                                && get(UNTESTED_MODULES) != null
                                        ? ", and any of the modules that it did not reach"
                                        : ""));
    }

    public Tally tally() {
        return new Tally(get(KILLED), get(SURVIVED), get(TIMEOUT), get(NO_COVERAGE), get(IGNORED));
    }

    @Override
    RunFinished create(String reason, @Nullable Object[] values) {
        return new RunFinished(reason, values);
    }

    private static Required<RunFinished, Integer> count(String name) {
        return KEYS.required(name, Integer.class);
    }
}
