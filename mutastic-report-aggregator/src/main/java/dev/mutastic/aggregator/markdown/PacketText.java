package dev.mutastic.aggregator.markdown;

import dev.mutastic.aggregator.report.ReportedMiss;
import dev.mutastic.events.model.review.ChangeSet;
import dev.mutastic.events.model.review.CheckResult;
import dev.mutastic.events.model.review.CheckResult.Kind;
import dev.mutastic.events.model.review.Classification;
import dev.mutastic.events.model.review.MutationResult;
import dev.mutastic.events.model.review.ReviewReport;
import dev.mutastic.events.model.review.TestResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** What {@code review.md} says. It fits the 65,536 characters of a comment on GitHub. */
final class PacketText {
    private static final int LONGEST_COMMAND = 4_000;

    private final Page page = new Page("`review.json`");

    private PacketText() {}

    static String of(ReviewReport report) {
        PacketText packet = new PacketText();
        packet.outcome(report);
        packet.change(report.change());
        if (report.check() != null) {
            packet.check(report.check());
        }
        if (report.test() != null) {
            packet.tests(report.test());
        }
        if (report.mutation() != null) {
            packet.mutation(report.mutation(), report.gate());
        }
        packet.stages(report);
        return packet.page.toString();
    }

    private void outcome(ReviewReport report) {
        Classification outcome = report.classification();
        page.paragraph("## Mutastic review: " + outcome.state());
        page.paragraph(
                "Confidence: **%s**. %s"
                        .formatted(outcome.confidence().label(), text(outcome.reason())));
        page.table(
                List.of("Blocked by", "Where", "What"),
                report.blockers(),
                each -> List.of(each.stage().label(), code(each.place()), code(each.message())));
        String next = outcome.recommendation();
        if (next.length() > LONGEST_COMMAND) {
            page.paragraph("Next: the `recommendation` in `review.json`.");
        } else if (!next.isBlank()) {
            page.paragraph("Next:");
            page.paragraph(Markdown.block(next));
        }
    }

    private void change(ChangeSet change) {
        page.heading("What changed");
        page.paragraph(
                "Files: %d. Compared with: %s. Significant: %s (%s)."
                        .formatted(
                                change.files().size(),
                                text(change.base()),
                                change.significant() ? "yes" : "no",
                                text(change.significanceReason().replaceFirst("\\.$", ""))));
        page.table(
                List.of("File", "Change", "Category", "Area"),
                change.files(),
                file ->
                        List.of(
                                code(file.path()),
                                lower(file.kind()),
                                file.category().label(),
                                file.area() == null ? "" : file.area()));
    }

    private void check(CheckResult check) {
        page.heading("Check");
        page.paragraph(
                "Compile errors: %d. Warnings: %d. Oracle findings: %d."
                        .formatted(
                                check.blockers().size(),
                                check.count(Kind.WARNING),
                                check.count(Kind.ORACLE)));
        page.table(
                List.of("File", "Errors", "Warnings", "Oracle findings"),
                check.files().stream().filter(file -> !file.findings().isEmpty()).toList(),
                file ->
                        List.of(
                                code(file.path()),
                                file.count(Kind.ERROR),
                                file.count(Kind.WARNING),
                                file.count(Kind.ORACLE)));
        List<List<Object>> rows = new ArrayList<>();
        for (CheckResult.CheckedFile file : check.files()) {
            for (CheckResult.Finding found : file.findings()) {
                if (found.kind() != Kind.ERROR) {
                    String where = place(file.path(), found.line());
                    rows.add(List.of(where, lower(found.kind()), code(found.message())));
                }
            }
        }
        page.table(List.of("Where", "Kind", "Finding"), rows, row -> row);
    }

    private void tests(TestResult tests) {
        page.heading("Tests");
        page.paragraph(
                "%d passed, %d failed, %d skipped. %s"
                        .formatted(
                                tests.passed(),
                                tests.failed(),
                                tests.skipped(),
                                text(tests.selection())));
        page.table(
                List.of("File", "Passed", "Failed", "Skipped", "Why it ran"),
                tests.files().stream()
                        .sorted(Comparator.comparing(file -> file.failed() == 0))
                        .toList(),
                file ->
                        List.of(
                                code(file.path()),
                                file.passed(),
                                file.failed(),
                                file.skipped(),
                                text(file.reason())));
    }

    private void mutation(MutationResult mutation, int gate) {
        page.heading("Mutation");
        page.paragraph(
                "Score: **%s**, against a gate of %d%%.".formatted(mutation.score().text(), gate));
        page.table(
                List.of("File", "Score"),
                mutation.files().stream()
                        .sorted(Comparator.comparingDouble(file -> file.score().percent()))
                        .toList(),
                file -> List.of(code(file.path()), file.score().text()));
        List<List<Object>> rows = new ArrayList<>();
        for (MutationResult.MutatedFile file : mutation.files()) {
            for (MutationResult.Miss miss : file.misses()) {
                String where = place(file.path(), miss.line());
                rows.add(List.of(where, code(miss.inWords()), code(miss.id())));
            }
        }
        page.table(List.of("Missed at", "Change that no test noticed", "Mutant"), rows, row -> row);
    }

    private void stages(ReviewReport report) {
        page.heading("Stages");
        page.table(
                List.of("Stage", "Decision", "Reason"),
                report.decisions(),
                each -> List.of(each.stage().label(), each.action(), text(each.reason())));
        page.paragraph("Fingerprint: " + code(report.change().fingerprint()));
    }

    /** By the file's own name, as the table above has its path. */
    private static String place(String path, int line) {
        return code(path.substring(path.lastIndexOf('/') + 1) + (line > 0 ? ":" + line : ""));
    }

    private static String lower(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    private static String text(String text) {
        return Markdown.text(ReportedMiss.brief(text));
    }

    private static String code(String text) {
        return Markdown.codeInCell(ReportedMiss.brief(text));
    }
}
