package dev.mutastic.aggregator.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.review.ReviewProgress;
import dev.mutastic.events.model.review.Scans;
import dev.mutastic.events.model.review.TestResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewProgressFileTest implements Notices {
    private static final ReviewProgress PROGRESS =
            ReviewProgress.NONE
                    .begin("change", "settings", new Scans(Map.of("é\n.java", "1"), null))
                    .withTest(
                            new TestResult(
                                    "all",
                                    List.of(new TestResult.TestedFile("T", 7, 0, 0, "why")),
                                    List.of()));

    private final List<String> warnings = new ArrayList<>();

    @TempDir Path root;

    @Test
    void readsWhatItWrote() {
        ReviewProgressFile store = new ReviewProgressFile(new StateFolder(root), this);
        assertThat(store.read()).isEqualTo(ReviewProgress.NONE);
        store.write(PROGRESS);
        assertThat(store.read()).isEqualTo(PROGRESS);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"'\"format\":2', '\"format\":1'", "'\"passed\":7', '\"passed\":8'", "(?s).*, ''"})
    void dropsWhatIsDamagedOrForeign(String regex, String replacement) throws IOException {
        ReviewProgressFile store = new ReviewProgressFile(new StateFolder(root), this);
        store.write(PROGRESS);
        Path file = root.resolve(".mutastic/state/review.jsonl");
        Files.writeString(file, Files.readString(file).replaceFirst(regex, replacement));

        assertThat(store.read()).isEqualTo(ReviewProgress.NONE);
        assertThat(warnings).singleElement().asString().contains("starts over");
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }

    @Override
    public void info(String message) {}

    @Override
    public void debug(String message) {}
}
