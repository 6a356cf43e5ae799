package dev.mutastic.aggregator.markdown;

import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.review.ReviewReport;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * The file {@code review.md}.
 *
 * @param folder where the results are, such as {@code target/mutastic}
 */
public record ReviewPacket(Path folder) {
    public Path file() {
        return folder.resolve("review.md");
    }

    public void write(ReviewReport report) {
        AtomicFile.write(
                file(),
                output -> output.write(PacketText.of(report).getBytes(StandardCharsets.UTF_8)));
    }
}
