package dev.mutastic.core.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.mutastic.events.Event;
import dev.mutastic.events.FileTail;
import dev.mutastic.events.Location;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.PhaseTimings;
import dev.mutastic.events.model.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LatestResultsTest {
    private final LatestResults latest = new LatestResults();

    @Test
    void theLatestResultCountsAndTimeIsSummedByFile() {
        record("a", "B.java", Status.SURVIVED, 1);
        record("a", "B.java", Status.KILLED, 10);
        record("b", "B.java", Status.SURVIVED, 20);
        record("c", "A.java", Status.SURVIVED, 40);
        List<Event<?>> events = new ArrayList<>();

        PhaseTimings all =
                latest.publishFiles(
                        "shop", Map.of("b", 9_000_001L, "c", 20_000_000L), 0.5, events::add);

        assertThat(all).isEqualTo(PhaseTimings.of(70, 30, 0.5));
        assertThat(events)
                .map(Event::reason)
                .containsExactly("file-done", "file-tail", "file-done", "file-tail");
        assertThat(events)
                .filteredOn(FileTail.class::isInstance)
                .map(FileTail.class::cast)
                .extracting(FileTail::file, tail -> tail.get(FileTail.TAIL_PCT))
                .containsExactly(tuple("A.java", 33.3), tuple("B.java", 25.0));
        assertThat(latest.spentOn(Status.SURVIVED)).isEqualTo(60);
        assertThat(latest.statuses()).containsEntry("a", Status.KILLED).hasSize(3);
    }

    private void record(String fingerprint, String file, Status status, long millis) {
        latest.record(
                MutantResult.blank()
                        .with(MutantResult.FINGERPRINT, fingerprint)
                        .with(MutantResult.STATUS, status)
                        .with(MutantResult.LOCATION, new Location(file, 1, "A", "a()V", null))
                        .with(MutantResult.DURATION_MS, millis));
    }
}
