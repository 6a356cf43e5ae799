package dev.mutastic.events;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.mutastic.events.Key.Extra;
import dev.mutastic.events.Key.Required;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.DoneWhen;
import dev.mutastic.events.model.FailureOrigin;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import dev.mutastic.events.model.Status;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What became of one mutant: a {@code mutant-finished}, or a revision that replaces one. */
public final class MutantResult extends Event<MutantResult> {
    static final String FINISHED = "mutant-finished";
    static final String REVISED = "mutant-revised";
    static final String NEXT_ITEM = "next-item";
    private static final String UNVIABLE = "unviable: ";
    private static final Keys<MutantResult> KEYS = new Keys<>();

    public static final Required<MutantResult, String> ID = KEYS.required("id", String.class);
    public static final Required<MutantResult, String> FINGERPRINT =
            KEYS.required("fingerprint", String.class);
    public static final Required<MutantResult, Status> STATUS =
            KEYS.required("status", Status.class);
    public static final Extra<MutantResult, String> MODULE = KEYS.extra("module", String.class);
    public static final Required<MutantResult, String> OPERATOR =
            KEYS.required("operator", String.class);
    public static final Extra<MutantResult, String> DOCS = KEYS.extra("docs", String.class);
    public static final Required<MutantResult, Location> LOCATION =
            KEYS.required("location", Location.class);
    public static final Required<MutantResult, Mutation> MUTATION =
            KEYS.required("mutation", Mutation.class);
    public static final Required<MutantResult, List<String>> COVERED_BY =
            KEYS.required("coveredBy", new TypeReference<>() {});
    public static final Required<MutantResult, Integer> TESTS_RUN =
            KEYS.required("testsRun", Integer.class);
    public static final Required<MutantResult, Long> DURATION_MS =
            KEYS.required("durationMs", Long.class);

    /** Only when the verdict is an earlier run's. */
    public static final Extra<MutantResult, Boolean> CACHED = KEYS.extra("cached", Boolean.class);

    /** Only from {@code explain} and {@code verify}: the steps that led to the verdict. */
    public static final Extra<MutantResult, List<String>> REASONS =
            KEYS.extra("reasons", new TypeReference<>() {});

    // Only when skipped.
    public static final Extra<MutantResult, String> STATUS_REASON =
            KEYS.extra("statusReason", String.class);
    public static final Extra<MutantResult, SkipKind> SKIP_KIND =
            KEYS.extra("skipKind", SkipKind.class);

    // Only when a test failed.
    public static final Extra<MutantResult, String> CAUGHT_BY =
            KEYS.extra("caughtBy", String.class);
    public static final Extra<MutantResult, String> CAUGHT_WITH =
            KEYS.extra("caughtWith", String.class);
    public static final Extra<MutantResult, FailureOrigin> FAILURE_ORIGIN =
            KEYS.extra("failureOrigin", FailureOrigin.class);

    // Only with killMatrix.
    public static final Extra<MutantResult, List<String>> CAUGHT_BY_ALL =
            KEYS.extra("caughtByAll", new TypeReference<>() {});

    // Only when a test did not behave the same each time.
    public static final Extra<MutantResult, String> UNCONFIRMED_CATCH_BY =
            KEYS.extra("unconfirmedCatchBy", String.class);
    public static final Extra<MutantResult, String> FALSE_CATCH_BY =
            KEYS.extra("falseCatchBy", String.class);
    public static final Extra<MutantResult, Boolean> FLAKY = KEYS.extra("flaky", Boolean.class);

    /** Only when not covered, and flaky or failing tests reach it. */
    public static final Extra<MutantResult, List<String>> LEFT_OUT_TESTS =
            KEYS.extra("leftOutTests", new TypeReference<>() {});

    // Only for a timeout.
    public static final Extra<MutantResult, Hang> HANG = KEYS.extra("hang", Hang.class);

    // Only when a test was searched for.
    public static final Extra<MutantResult, Map<String, List<Long>>> INPUTS =
            KEYS.extra("inputs", new TypeReference<>() {});
    public static final Extra<MutantResult, SuggestedTest> SUGGESTED_TEST =
            KEYS.extra("suggestedTest", SuggestedTest.class);
    public static final Extra<MutantResult, Suggestion> SUGGESTION =
            KEYS.extra("suggestion", Suggestion.class);

    // Only when missed or not covered.
    public static final Extra<MutantResult, SourceDiff> DIFF = KEYS.extra("diff", SourceDiff.class);

    // Only when missed.
    public static final Extra<MutantResult, Why> WHY = KEYS.extra("why", Why.class);
    public static final Extra<MutantResult, List<String>> DIFFERED_IN =
            KEYS.extra("differedIn", new TypeReference<>() {});
    public static final Extra<MutantResult, List<Integer>> SKIPS_LINES =
            KEYS.extra("skipsLines", new TypeReference<>() {});
    public static final Extra<MutantResult, String> DONE_WHEN =
            KEYS.extra("doneWhen", String.class);
    public static final Extra<MutantResult, String> REPRODUCE =
            KEYS.extra("reproduce", String.class);
    public static final Extra<MutantResult, String> IGNORE = KEYS.extra("ignore", String.class);
    public static final Extra<MutantResult, String> PROPOSE = KEYS.extra("propose", String.class);
    public static final Extra<MutantResult, String> RENDERED = KEYS.extra("rendered", String.class);

    // Only when missed, with differential.
    public static final Extra<MutantResult, List<String>> DIFFERENTIAL =
            KEYS.extra("differential", new TypeReference<>() {});
    public static final Extra<MutantResult, FirstDifference> FIRST_DIFFERENCE =
            KEYS.extra("firstDifference", FirstDifference.class);

    // Only in a next-item.
    public static final Extra<MutantResult, List<String>> IDS =
            KEYS.extra("ids", new TypeReference<>() {});
    public static final Extra<MutantResult, Rank> RANK = KEYS.extra("rank", Rank.class);

    private MutantResult(String reason, @Nullable Object[] values) {
        super(KEYS, reason, values);
    }

    /** A first result with no field set yet. */
    public static MutantResult blank() {
        return new MutantResult(FINISHED, KEYS.noValues());
    }

    public MutantResult asRevision() {
        return withReason(REVISED);
    }

    /** As the lead of an item in the queue. */
    public MutantResult asNextItem() {
        return withReason(NEXT_ITEM);
    }

    public boolean isRevision() {
        return reason().equals(REVISED);
    }

    public String id() {
        return get(ID);
    }

    /** A merged run can have a million keys, which share their modules' names. */
    public MutantKey key() {
        return new MutantKey(
                Objects.requireNonNullElse(get(MODULE), "").intern(), get(FINGERPRINT));
    }

    /** Whether it was missed at first, and caught on a second try. */
    public boolean isFlaky() {
        return Boolean.TRUE.equals(get(FLAKY));
    }

    public Status status() {
        return get(STATUS);
    }

    /** Why the mutant {@linkplain Skip#untried could not be tried}, if that is so. */
    public Optional<String> whyUntried() {
        return Optional.ofNullable(get(STATUS_REASON))
                .filter(text -> text.startsWith(UNVIABLE))
                .map(text -> new Skip(SkipKind.UNVIABLE, text.substring(UNVIABLE.length())))
                .filter(Skip::untried)
                .map(Skip::reason);
    }

    public Location location() {
        return get(LOCATION);
    }

    public Mutation mutation() {
        return get(MUTATION);
    }

    public List<String> coveredBy() {
        return get(COVERED_BY);
    }

    @Override
    MutantResult create(String reason, @Nullable Object[] values) {
        return new MutantResult(reason, values);
    }

    /** Empty if it has no such command, or the command is another tool's. */
    public Optional<DoneWhen> doneWhen(BuildTool tool) {
        return Optional.ofNullable(get(DONE_WHEN)).flatMap(tool::doneWhen);
    }
}
