package dev.mutastic.core.engine.workers;

import dev.mutastic.core.engine.files.StandInFiles;
import dev.mutastic.worker.agent.ClassStandIns;
import dev.mutastic.worker.agent.CopyReports;
import dev.mutastic.worker.agent.Reached;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.codehaus.plexus.util.FileUtils;
import org.objectweb.asm.ClassReader;

/** A temporary folder with {@link StandInFiles}, as the agent's {@link ClassStandIns} reads it. */
public final class StandInFolder implements AutoCloseable {
    private final Path folder;
    private final Path added;
    private final ClassCopies copies;
    private final Map<Path, byte[]> replacing = new HashMap<>();

    /**
     * Readers of {@code original} get {@code toRead}, and a class with that hash is {@code toLoad}.
     */
    private record Entry(String original, String toRead, int hashOfReplaced, String toLoad) {}

    StandInFolder(StandInFiles files, Scratch scratch) throws IOException {
        copies = scratch.copies();
        folder = Files.createTempDirectory(scratch.folder(), "classes");
        if (files.findsCopies()) {
            Files.createFile(folder.resolve(CopyReports.LOG));
        }
        Files.createFile(folder.resolve(Reached.LOG));
        // A class that has no original cannot be found where the others are.
        added = Files.createDirectory(folder.resolve("added"));
        for (Map.Entry<Path, byte[]> file : files.contents().entrySet()) {
            if (Files.exists(file.getKey())) {
                replacing.put(file.getKey(), file.getValue());
            } else {
                Path copy =
                        added.resolve(new ClassReader(file.getValue()).getClassName() + ".class");
                Files.createDirectories(copy.resolveSibling(""));
                Files.write(copy, file.getValue());
            }
        }
        List<Entry> entries = entries(files.loaded());
        try (DataOutputStream index =
                new DataOutputStream(
                        new BufferedOutputStream(
                                Files.newOutputStream(folder.resolve(ClassStandIns.INDEX))))) {
            index.writeUTF(bootOption(scratch));
            index.writeUTF("-javaagent:" + scratch.agent() + "=" + folder);
            index.writeBoolean(files.throughScripts());
            // A program runs no site, and its test may fail on their reports.
            index.writeBoolean(copies.moves() && files.probes() == 0);
            index.writeInt(files.probes());
            index.writeInt(entries.size());
            for (Entry entry : entries) {
                index.writeUTF(entry.original);
                index.writeUTF(entry.toRead);
                index.writeInt(entry.hashOfReplaced);
                index.writeUTF(entry.toLoad);
            }
        }
    }

    /** Has a JVM find the agent and the added classes, under any class loader. */
    String bootOption(Scratch scratch) {
        return "-Xbootclasspath/a:" + scratch.agent() + File.pathSeparator + added;
    }

    public String path() {
        return folder.toString();
    }

    @Override
    public void close() {
        Path log = folder.resolve(CopyReports.LOG);
        try {
            if (Files.exists(log)) {
                copies.read(log, replacing.keySet());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        try {
            FileUtils.deleteDirectory(folder.toFile());
        } catch (IOException stillInUse) {
            // It goes with the folder around it, as the run ends.
        }
    }

    private List<Entry> entries(boolean loaded) throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (Map.Entry<Path, byte[]> file : replacing.entrySet()) {
            String original = file.getKey().toFile().getCanonicalPath();
            byte[] compiled = Files.readAllBytes(file.getKey());
            String toRead = Files.write(namesake(file.getKey()), file.getValue()).toString();
            entries.add(
                    loaded
                            ? new Entry(original, toRead, Arrays.hashCode(compiled), toRead)
                            : new Entry(
                                    original,
                                    toRead,
                                    Arrays.hashCode(file.getValue()),
                                    keep(compiled)));
            for (ClassCopy copy : copies.of(file.getKey())) {
                byte[] standIn = copy.translate(file.getValue());
                entries.add(
                        new Entry(
                                original,
                                toRead,
                                Arrays.hashCode(loaded ? copy.bytes() : standIn),
                                keep(loaded ? standIn : copy.bytes())));
            }
        }
        for (ClassArchive archive : copies.holding(replacing.keySet())) {
            Path jar = namesake(archive.file());
            archive.write(replacing, jar);
            entries.add(
                    new Entry(archive.file().toFile().getCanonicalPath(), jar.toString(), 0, ""));
        }
        for (Map.Entry<Integer, byte[]> hooked : copies.processClasses().entrySet()) {
            entries.add(
                    new Entry(
                            ClassStandIns.PROCESS + ".class",
                            "",
                            hooked.getKey(),
                            keep(hooked.getValue())));
        }
        return entries;
    }

    /** A program may go by a file's name. */
    private Path namesake(Path original) throws IOException {
        return Files.createTempDirectory(folder, "for").resolve(original.getFileName());
    }

    private String keep(byte[] contents) throws IOException {
        return Files.write(Files.createTempFile(folder, "class", ""), contents).toString();
    }
}
