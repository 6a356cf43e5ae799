package dev.mutastic.aggregator.report;

import dev.mutastic.events.ReviewStage;
import dev.mutastic.events.model.review.Area;
import dev.mutastic.events.model.review.Blocker;
import dev.mutastic.events.model.review.ChangeSet;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.CheckResult;
import dev.mutastic.events.model.review.CheckResult.Kind;
import dev.mutastic.events.model.review.Classification;
import dev.mutastic.events.model.review.Decision;
import dev.mutastic.events.model.review.MutationResult;
import dev.mutastic.events.model.review.MutationResult.Score;
import dev.mutastic.events.model.review.ReviewReport;
import dev.mutastic.events.model.review.TestResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A review as {@code review.json} has it. */
public final class ReviewJson {
    public static final String FILE_NAME = "review.json";

    private ReviewJson() {}

    public static Map<String, Object> of(ReviewReport report) {
        Classification verdict = report.classification();
        ChangeSet change = report.change();
        CheckResult check = report.check();
        TestResult test = report.test();
        MutationResult mutation = report.mutation();
        return new Fields()
                .put("state", verdict.state().name())
                .put("confidence", verdict.confidence().label())
                .put("summary", verdict.reason())
                .put("recommendation", verdict.recommendation())
                .put("fingerprint", change.fingerprint())
                .put("base", change.base())
                .put("significant", change.significant())
                .put("significance", change.significanceReason())
                .put("dryRun", report.dryRun())
                .put("gate", report.gate())
                .each("files", change.files(), ReviewJson::file)
                .each("stages", report.decisions(), ReviewJson::stage)
                .each("blockers", report.blockers(), ReviewJson::blocker)
                .put("repeats", report.repeats())
                .put("check", check == null ? null : check(check))
                .put("test", test == null ? null : test(test))
                .put("mutation", mutation == null ? null : mutation(mutation))
                .map;
    }

    public static ReviewStage.Decided stage(Decision decision) {
        return new ReviewStage.Decided(
                decision.stage().label(),
                decision.action().name(),
                decision.reason(),
                decision.resumed());
    }

    private static Object file(ChangedFile file) {
        Area area = file.area();
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("path", file.path());
        json.put("category", file.category().label());
        json.put("area", area == null ? null : area.name());
        json.put("change", file.kind());
        json.put("module", file.module());
        return json;
    }

    private static Object blocker(Blocker blocker) {
        return new Fields()
                .put("stage", blocker.stage().label())
                .put("path", blocker.path())
                .put("line", blocker.line() > 0 ? blocker.line() : null)
                .put("message", blocker.message())
                .map;
    }

    private static Object check(CheckResult check) {
        return counts(check::count)
                .each(
                        "files",
                        check.files(),
                        file ->
                                counts(file::count)
                                        .put("path", file.path())
                                        .put("findings", file.findings())
                                        .map)
                .map;
    }

    private static Fields counts(Function<Kind, Integer> count) {
        return new Fields()
                .put("errors", count.apply(Kind.ERROR))
                .put("warnings", count.apply(Kind.WARNING))
                .put("oracleFindings", count.apply(Kind.ORACLE));
    }

    private static Object test(TestResult test) {
        return new Fields()
                .put("passed", test.passed())
                .put("failed", test.failed())
                .put("skipped", test.skipped())
                .put("selection", test.selection())
                .put("files", test.files())
                .map;
    }

    private static Object mutation(MutationResult mutation) {
        return score(mutation.score())
                .each(
                        "files",
                        mutation.files(),
                        file ->
                                score(file.score())
                                        .put("path", file.path())
                                        .put("misses", file.misses())
                                        .map)
                .map;
    }

    private static Fields score(Score score) {
        return new Fields()
                .put("score", score.total() == 0 ? null : score.percent())
                .put("caught", score.caught())
                .put("total", score.total());
    }

    /** A JSON object, whose fields keep their order. One with no value is left out. */
    private static final class Fields {
        final Map<String, Object> map = new LinkedHashMap<>();

        Fields put(String name, @Nullable Object value) {
            if (value != null) {
                map.put(name, value);
            }
            return this;
        }

        <T> Fields each(String name, List<T> items, Function<T, Object> json) {
            return put(name, items.stream().map(json).toList());
        }
    }
}
