package dev.mutastic.core.review;

import dev.mutastic.events.model.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Hashes what files hold. Their times play no part. */
final class FileHashes {
    private FileHashes() {}

    /** The hash of each of the project's files in these folders, by path. */
    static Map<String, String> scan(ProjectMap project, List<Path> folders) {
        Map<String, String> hashes = new TreeMap<>();
        folders.forEach(folder -> scan(project, folder, hashes));
        return hashes;
    }

    private static void scan(ProjectMap project, Path folder, Map<String, String> hashes) {
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.filter(project::holds).toList()) {
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    scan(project, entry, hashes);
                } else {
                    hashes.put(project.nameOf(entry), of(entry));
                }
            }
        } catch (IOException | UncheckedIOException unreadable) {
            hashes.put(project.nameOf(folder), "unreadable");
        }
    }

    /** An unreadable file gets a fixed value, since the build cannot read it either. */
    static String of(Path file) {
        try {
            if (!Files.isRegularFile(file)) {
                return Files.isSymbolicLink(file) ? "link " + Files.readSymbolicLink(file) : "none";
            }
            MessageDigest sha = Sha256.start();
            try (InputStream input = new DigestInputStream(Files.newInputStream(file), sha)) {
                input.transferTo(OutputStream.nullOutputStream());
            }
            return HexFormat.of().formatHex(sha.digest());
        } catch (IOException unreadable) {
            return "unreadable";
        }
    }

    /** One hash for a base and the files' hashes. */
    static String fingerprint(String base, Map<String, String> hashes) {
        StringBuilder all = new StringBuilder(base);
        new TreeMap<>(hashes)
                .forEach((path, hash) -> all.append('\0').append(path).append('\0').append(hash));
        return HexFormat.of().formatHex(Sha256.of(all.toString().getBytes(StandardCharsets.UTF_8)));
    }
}
