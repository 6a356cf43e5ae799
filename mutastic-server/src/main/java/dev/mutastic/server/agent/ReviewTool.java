package dev.mutastic.server.agent;

import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.review.Blocker;
import dev.mutastic.events.model.review.Classification;
import dev.mutastic.events.model.review.MutationResult;
import dev.mutastic.events.model.review.ReviewReport;
import dev.mutastic.events.model.review.TestResult;
import dev.mutastic.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tool {@code review}. */
final class ReviewTool {
    record ReviewAnswer(
            String next,
            String state,
            String confidence,
            String summary,
            int changedFiles,
            @Nullable Integer testsPassed,
            @Nullable Integer testsFailed,
            @Nullable Double score,
            int gate,
            List<Finding> findings,
            @Nullable String cursor) {}

    /** A blocker, or with an id a miss. */
    record Finding(
            String kind,
            @Nullable String id,
            @Nullable String file,
            @Nullable Integer line,
            String message) {}

    private ReviewTool() {}

    static Record call(ToolCall call) {
        ReviewReport report =
                call.ask(call.since(), event -> {}, Session::review)
                        .orElseThrow(
                                () -> new SetupException("The build's settings skip the review."));
        Classification verdict = report.classification();
        TestResult tests = report.test();
        MutationResult mutation = report.mutation();
        return call.paged(
                findings(report),
                (page, cursor) ->
                        new ReviewAnswer(
                                next(verdict.state()),
                                verdict.state().name(),
                                verdict.confidence().label(),
                                verdict.reason(),
                                report.change().files().size(),
                                tests == null ? null : tests.passed(),
                                tests == null ? null : tests.failed(),
                                mutation == null || mutation.score().total() == 0
                                        ? null
                                        : mutation.score().percent(),
                                report.gate(),
                                page,
                                cursor));
    }

    private static List<Finding> findings(ReviewReport report) {
        List<Finding> findings = new ArrayList<>();
        for (Blocker blocker : report.blockers()) {
            findings.add(
                    new Finding(
                            "blocker",
                            null,
                            blocker.path(),
                            blocker.line() > 0 ? blocker.line() : null,
                            blocker.message()));
        }
        Stream.ofNullable(report.mutation())
                .flatMap(mutation -> mutation.files().stream())
                .forEach(
                        file ->
                                file.misses()
                                        .forEach(
                                                miss ->
                                                        findings.add(
                                                                new Finding(
                                                                        "miss",
                                                                        miss.id(),
                                                                        file.path(),
                                                                        miss.line(),
                                                                        miss.inWords()))));
        return findings;
    }

    private static String next(Classification.State state) {
        return switch (state) {
            case COMPLETE ->
                    "The change is done. A miss that is listed does not block it; explain gives a test for one.";
            case BLOCKED ->
                    "Fix each blocker, and call review again. If the score is too low, call explain with the id of a miss, and write that test. Leave the gate alone.";
            case PARTIAL ->
                    "The build's settings left out a stage that the change needs. Say so in your report.";
            case ADVISORY ->
                    "There was no change to judge. For work that is committed, pass since.";
        };
    }
}
