package dev.mutastic.aggregator.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.aggregator.SampleRun;
import dev.mutastic.events.Event;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunRecorderTest {
    @Test
    void resultsThatAreNotKeptComeBackFromTheFile(@TempDir Path project) throws IOException {
        List<Event<?>> events = new ArrayList<>();
        new SampleRun(project)
                .with(Status.SURVIVED)
                .with(Status.TIMEOUT)
                .with(
                        Status.KILLED,
                        mutant ->
                                mutant.with(MutantResult.FINGERPRINT, "0000000100000001")
                                        .asRevision())
                .events(0)
                .accept(events::add);

        try (AtomicFile file = new AtomicFile(project.resolve("events.jsonl"))) {
            RunRecorder recorder = new RunRecorder(file, 0);
            events.forEach(recorder::accept);
            RecordedRun run = recorder.finish();

            assertThat(run.mutantsIn(SampleRun.FILE, status -> true))
                    .isEqualTo(List.of(events.get(3), events.get(2)));
            assertThat(run.beforeRevision((MutantResult) events.get(3)))
                    .get()
                    .isEqualTo(events.get(1));
            assertThat(run.beforeRevision((MutantResult) events.get(2))).isEmpty();
            file.publish();
            assertThat(run.mutantsIn(SampleRun.FILE, Status.TIMEOUT::equals))
                    .isEqualTo(List.of(events.get(2)));
        }
    }
}
