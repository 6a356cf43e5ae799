package dev.mutastic.events.model.review;

import java.util.List;

/**
 * What Discovery found.
 *
 * @param base what the files were compared with, in words
 * @param fingerprint SHA-256, in hex, of the base and of the files' paths and contents
 * @param files by path
 * @param significanceReason why the change is significant, or is not
 */
public record ChangeSet(
        String base,
        String fingerprint,
        List<ChangedFile> files,
        boolean significant,
        String significanceReason) {}
