package dev.mutastic.aggregator;

import dev.mutastic.aggregator.markdown.ReviewPacket;
import dev.mutastic.aggregator.report.ReviewJson;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.review.ReviewReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The file {@code review.json}.
 *
 * @param folder the top project's {@code target/mutastic}
 */
public record ReviewFile(Path folder) {

    /** Deletes it and the packet, so that nobody takes them for those of a review that fails. */
    public void discard() {
        try {
            Files.deleteIfExists(folder.resolve(ReviewJson.FILE_NAME));
            Files.deleteIfExists(new ReviewPacket(folder).file());
        } catch (IOException e) {
            throw AtomicFile.cannotWrite(folder, e);
        }
    }

    public Path write(ReviewReport report) {
        Path path = folder.resolve(ReviewJson.FILE_NAME);
        AtomicFile.write(path, output -> EventJson.writeDocument(ReviewJson.of(report), output));
        return path;
    }
}
