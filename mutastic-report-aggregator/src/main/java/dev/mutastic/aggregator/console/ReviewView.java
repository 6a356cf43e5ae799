package dev.mutastic.aggregator.console;

import dev.mutastic.aggregator.report.ReviewJson;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.ReviewStage;
import dev.mutastic.events.model.review.Decision;
import dev.mutastic.events.model.review.ReviewReport;
import java.nio.file.Path;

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
                console.write(
                        EventJson.toLine(
                                ReviewStage.blank()
                                        .with(ReviewStage.STAGE, ReviewJson.stage(decision))));
            }

            @Override
            public void finished(ReviewReport report, Path file) {
                console.write(EventJson.toLine("review-finished", ReviewJson.of(report)));
            }
        };
    }
}
