package dev.mutastic.core.incremental.cache;

import dev.mutastic.core.incremental.impact.RootFiles;
import dev.mutastic.core.incremental.impact.TrackedResources;
import dev.mutastic.events.model.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * A hash of words and files, in which no absolute path or time stamp plays a part. A file goes in
 * as its name, size and CRC, which a jar lists without being unpacked. That notices edits; it is no
 * defence against forgery.
 */
public final class Digest {
    private static final int BYTES_SHOWN = 16;

    private final MessageDigest sha = Sha256.start();

    /** Adds a named list. An empty one adds nothing, so a new setting keeps old hashes valid. */
    public Digest add(String name, List<String> words) {
        if (!words.isEmpty()) {
            word(name);
            word(Integer.toString(words.size()));
            words.forEach(this::word);
        }
        return this;
    }

    /** Adds the files in a folder or a jar, which give the same hash if they hold the same. */
    public Digest addContents(String name, Path root) {
        return addContents(name, root, file -> false);
    }

    /** The same, with only the names of {@link TrackedResources}. */
    public Digest addCode(String name, Path root) {
        return addContents(name, root, TrackedResources::includes);
    }

    private Digest addContents(String name, Path root, Predicate<String> byName) {
        try {
            List<String> files =
                    Files.isRegularFile(root) ? inArchive(root, byName) : inFolder(root, byName);
            return add(name, files.stream().sorted().toList());
        } catch (IOException | UncheckedIOException e) {
            throw RootFiles.unreadable(root, e);
        }
    }

    /** Adds every byte of a file, or the files in a folder. */
    public Digest addBytes(String name, Path file) {
        try {
            return Files.isRegularFile(file)
                    ? add(name, List.of(lineOf("", file)))
                    : addContents(name, file);
        } catch (IOException e) {
            throw RootFiles.unreadable(file, e);
        }
    }

    public String finish() {
        return HexFormat.of().formatHex(sha.digest(), 0, BYTES_SHOWN);
    }

    private void word(String word) {
        byte[] bytes = word.getBytes(StandardCharsets.UTF_8);
        sha.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        sha.update(bytes);
    }

    private static List<String> inArchive(Path file, Predicate<String> byName) throws IOException {
        try (ZipFile jar = new ZipFile(file.toFile())) {
            return jar.stream()
                    .filter(
                            entry ->
                                    !entry.isDirectory() && !RootFiles.isPackaging(entry.getName()))
                    .map(
                            entry ->
                                    byName.test(entry.getName())
                                            ? entry.getName()
                                            : line(
                                                    entry.getName(),
                                                    entry.getSize(),
                                                    entry.getCrc()))
                    .toList();
        } catch (ZipException notAnArchive) {
            return List.of(lineOf("", file));
        }
    }

    private static List<String> inFolder(Path root, Predicate<String> byName) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, Path> file : RootFiles.in(root).entrySet()) {
            if (byName.test(file.getKey())) {
                lines.add(file.getKey());
            } else if (!RootFiles.isPackaging(file.getKey())) {
                lines.add(lineOf(file.getKey(), file.getValue()));
            }
        }
        return lines;
    }

    private static String lineOf(String name, Path file) throws IOException {
        if (!Files.isReadable(file)) {
            // Tests of error handling keep such files among their resources.
            return line(name, Files.size(file), 0);
        }
        CRC32 crc = new CRC32();
        try (InputStream input = new CheckedInputStream(Files.newInputStream(file), crc)) {
            long size = input.transferTo(OutputStream.nullOutputStream());
            return line(name, size, crc.getValue());
        }
    }

    private static String line(String name, long size, long crc) {
        return name + "/" + size + "/" + crc;
    }
}
