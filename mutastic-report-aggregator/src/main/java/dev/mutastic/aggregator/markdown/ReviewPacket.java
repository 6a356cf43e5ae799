package dev.mutastic.aggregator.markdown;

import dev.mutastic.aggregator.store.AtomicFile;
import dev.mutastic.core.model.review.ReviewReport;
import dev.mutastic.core.review.PacketStage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/**
 * The file {@code review.md}.
 *
 * @param folder where the results are, such as {@code target/mutastic}
 */
public record ReviewPacket(Path folder) implements PacketStage {
    public Path file() {
        return folder.resolve("review.md");
    }

    @Override
    public void write(ReviewReport report) {
        try (AtomicFile packet = new AtomicFile(file())) {
            packet.output().write(PacketText.of(report).getBytes(StandardCharsets.UTF_8));
            packet.publish();
        } catch (IOException e) {
            throw AtomicFile.cannotWrite(file(), e);
        }
    }
}
