package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.report.ReviewJson;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.model.review.Decision;
import dev.mutastic.events.model.review.ReviewReport;
import java.nio.file.Path;
import java.util.Map;

/** Shows a review: each decision as it is taken, and then the outcome. */
public interface ReviewView {
    void decided(Decision decision);

    /**
     * @param file where the whole report is
     */
    void finished(ReviewReport report, Path file);

    static ReviewView forPeople(Console console) {
        return new ReviewText(console, false);
    }

    static ReviewView forAgents(Console console) {
        return new ReviewText(console, true);
    }

    static ReviewView asJson(Console console) {
        return new ReviewView() {
            @Override
            public void decided(Decision decision) {
                Map<String, Object> fields = Map.of("stage", ReviewJson.stage(decision));
                console.write(EventJson.toLine("review-stage", fields));
            }

            @Override
            public void finished(ReviewReport report, Path file) {
                console.write(EventJson.toLine("review-finished", ReviewJson.of(report)));
            }
        };
    }
}
