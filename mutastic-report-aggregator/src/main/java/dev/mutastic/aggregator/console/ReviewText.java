package dev.mutastic.aggregator.console;

import dev.mutastic.events.AgentText;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.model.review.Blocker;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.CheckResult;
import dev.mutastic.events.model.review.CheckResult.Kind;
import dev.mutastic.events.model.review.Classification;
import dev.mutastic.events.model.review.Decision;
import dev.mutastic.events.model.review.MutationResult;
import dev.mutastic.events.model.review.ReviewReport;
import dev.mutastic.events.model.review.Stage;
import dev.mutastic.events.model.review.TestResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A review in words.
 *
 * @param agent whether the reader follows orders, so that the project's text must be fenced
 */
record ReviewText(Console console, boolean agent) implements ReviewView {
    private static final int MOST_LINES = 25;

    @Override
    public void decided(Decision decision) {
        if (agent && decision.stage() == Stage.DISCOVERY) {
            console.say(List.of("data: " + AgentText.DATA));
        }
        console.say(
                List.of(
                        "%-14s  %-5s  %s"
                                .formatted(
                                        decision.stage().label(),
                                        decision.action(),
                                        decision.reason())));
    }

    @Override
    public void finished(ReviewReport report, Path file) {
        List<ChangedFile> files = report.change().files();
        section("Changed files: " + files.size(), files.stream().map(ReviewText::line));
        Optional.ofNullable(report.check()).ifPresent(this::show);
        Optional.ofNullable(report.test()).ifPresent(this::show);
        Optional.ofNullable(report.mutation()).ifPresent(result -> show(result, report.gate()));
        if (!report.blockers().isEmpty()) {
            section(
                    "Blockers: " + report.blockers().size(),
                    report.blockers().stream().flatMap(ReviewText::lines));
        }
        Classification verdict = report.classification();
        List<String> end = new ArrayList<>(List.of(""));
        if (report.repeats() > 0) {
            end.add(
                    "No progress: the same blocker has come back, in %s reviews in a row. Try another fix."
                            .formatted(report.repeats() + 1));
        }
        if (agent) {
            end.add("state: " + verdict.state());
            end.add("confidence: " + verdict.confidence().label());
            end.add("why: " + verdict.reason());
        } else {
            end.add(
                    "%s, with %s confidence. %s"
                            .formatted(
                                    verdict.state(),
                                    verdict.confidence().label(),
                                    verdict.reason()));
        }
        end.add((agent ? "report: " : "Report: ") + console.nameOf(file));
        end.add((agent ? "next: " : "Next: ") + verdict.recommendation());
        console.say(end);
    }

    private void show(CheckResult check) {
        List<String> lines = new ArrayList<>();
        for (CheckResult.CheckedFile file : check.files()) {
            if (!file.findings().isEmpty()) {
                lines.add(file.path() + ": " + counts(file::count));
            }
            // The errors are among the blockers.
            file.findings().stream()
                    .filter(finding -> finding.kind() != Kind.ERROR)
                    .forEach(finding -> lines.add(at(finding.line(), finding.message())));
        }
        section("Check: " + counts(check::count), lines.stream());
    }

    private void show(TestResult test) {
        Stream<String> files =
                test.files().stream()
                        .sorted(Comparator.comparingInt(file -> -file.failed()))
                        .map(
                                file ->
                                        file.path()
                                                + ": "
                                                + counts(
                                                        file.passed(),
                                                        file.failed(),
                                                        file.skipped()));
        section(
                "Test: " + counts(test.passed(), test.failed(), test.skipped()),
                Stream.concat(Stream.of(test.selection()), files));
    }

    private void show(MutationResult mutation, int gate) {
        if (!mutation.blockers().isEmpty()) {
            return;
        }
        section(
                "Mutation: %s, against a gate of %s%%".formatted(mutation.score().text(), gate),
                mutation.files().stream().map(file -> file.path() + ": " + file.score().text()));
        List<String> misses = new ArrayList<>();
        for (MutationResult.MutatedFile file : mutation.files()) {
            for (MutationResult.Miss miss : file.misses()) {
                misses.add(
                        "%s  %s:%s  %s"
                                .formatted(miss.id(), file.path(), miss.line(), miss.inWords()));
            }
        }
        if (!misses.isEmpty()) {
            section("Not caught: " + misses.size(), misses.stream());
        }
    }

    /** The heading is our own words, and the lines quote the project. */
    private void section(String heading, Stream<String> lines) {
        console.say(List.of("", heading));
        List<String> all = lines.toList();
        List<String> shown = all.subList(0, Math.min(all.size(), MOST_LINES));
        if (shown.isEmpty()) {
            return;
        }
        if (agent) {
            console.quote(shown);
        } else {
            console.say(shown.stream().map(line -> "  " + line).toList());
        }
        if (shown.size() < all.size()) {
            console.say(List.of("  The report has the rest."));
        }
    }

    private static String line(ChangedFile file) {
        return "%-8s  %-6s  %-10s  %s"
                .formatted(
                        EventJson.nameOf(file.kind()),
                        file.category().label(),
                        Objects.toString(file.area(), ""),
                        file.path());
    }

    private static Stream<String> lines(Blocker blocker) {
        String place = blocker.place();
        return ((place.isEmpty() ? "" : place + ": ") + blocker.message()).lines();
    }

    private static String at(int line, String message) {
        return "  " + (line > 0 ? "line " + line + ": " : "") + message.replaceAll("\\R\\s*", " ");
    }

    private static String counts(Function<Kind, Integer> count) {
        return "errors %s, warnings %s, oracle findings %s"
                .formatted(
                        count.apply(Kind.ERROR),
                        count.apply(Kind.WARNING),
                        count.apply(Kind.ORACLE));
    }

    private static String counts(int passed, int failed, int skipped) {
        return "%s passed, %s failed, %s skipped".formatted(passed, failed, skipped);
    }
}
