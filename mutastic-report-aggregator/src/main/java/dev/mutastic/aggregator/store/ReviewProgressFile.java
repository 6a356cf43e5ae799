package dev.mutastic.aggregator.store;

import dev.mutastic.events.EventJson;
import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.review.ReviewProgress;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;

/** Keeps a review's progress: a line with the format's version and a checksum, and the progress. */
public record ReviewProgressFile(StateFolder state, Notices notices) {
    private static final int FORMAT = 2;

    /** None, if the file is missing or cannot be used. */
    public ReviewProgress read() {
        if (!Files.exists(path())) {
            return ReviewProgress.NONE;
        }
        try {
            String[] lines = Files.readString(path()).split("\n", 2);
            byte[] body = lines[lines.length - 1].getBytes(StandardCharsets.UTF_8);
            if (lines[0].equals(header(body))) {
                return EventJson.readDocument(new ByteArrayInputStream(body), ReviewProgress.class);
            }
        } catch (IOException e) {
            notices.debug(e.toString());
        }
        notices.warn(
                "The review's progress in %s is damaged or of another version, so it is dropped and the review starts over."
                        .formatted(path()));
        return ReviewProgress.NONE;
    }

    /** A review that cannot keep its progress is still worth its answer. */
    public void write(ReviewProgress progress) {
        try (AtomicFile file = new AtomicFile(path())) {
            state.create();
            ByteArrayOutputStream body = new ByteArrayOutputStream();
            EventJson.writeDocument(progress, body);
            String header = header(body.toByteArray()) + "\n";
            file.output().write(header.getBytes(StandardCharsets.UTF_8));
            body.writeTo(file.output());
            file.publish();
        } catch (IOException e) {
            notices.warn(
                    "Cannot store the review's progress in %s, so the next review cannot resume: %s."
                            .formatted(path(), e));
        }
    }

    private Path path() {
        return state.path().resolve("review.jsonl");
    }

    private static String header(byte[] body) {
        CRC32 crc = new CRC32();
        crc.update(body);
        return "{\"format\":%s,\"crc\":%s}".formatted(FORMAT, crc.getValue());
    }
}
