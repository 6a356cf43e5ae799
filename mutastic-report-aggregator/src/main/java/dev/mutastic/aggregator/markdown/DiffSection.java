package dev.mutastic.aggregator.markdown;

import dev.mutastic.aggregator.report.ReportedMiss;
import dev.mutastic.events.model.Fence;
import java.util.List;
import java.util.Optional;

/** The diffs of the misses in a table, folded away below it. */
final class DiffSection {
    private static final int MOST_CHARACTERS = 12_000;

    private DiffSection() {}

    /** With those that fit; empty if there is none. */
    static Optional<String> of(List<ReportedMiss> findings) {
        StringBuilder diffs = new StringBuilder();
        for (ReportedMiss each : findings) {
            String place = each.path() + ":" + each.line() + " " + each.mutant().id();
            String lines = String.join("\n", each.diff());
            String diff = "@@ " + ReportedMiss.brief(place) + " @@\n" + lines + "\n";
            if (!lines.isEmpty() && diffs.length() + diff.length() <= MOST_CHARACTERS) {
                diffs.append(diff);
            }
        }
        String fence = Fence.backticks(diffs.toString(), 3);
        return diffs.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "<details><summary>The changes as source</summary>\n\n%sdiff\n%s%s\n\n</details>"
                                .formatted(fence, diffs, fence));
    }
}
