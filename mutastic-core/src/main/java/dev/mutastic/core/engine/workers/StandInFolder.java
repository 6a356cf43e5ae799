package dev.mutastic.core.engine.workers;

import dev.mutastic.core.engine.files.StandInFiles;
import dev.mutastic.worker.agent.ClassStandIns;
import dev.mutastic.worker.agent.Reached;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.codehaus.plexus.util.FileUtils;
import org.objectweb.asm.ClassReader;

/** A temporary folder with {@link StandInFiles}, as the agent's {@link ClassStandIns} reads it. */
public final class StandInFolder implements AutoCloseable {
    private final Path folder;

    StandInFolder(StandInFiles files, Scratch scratch) throws IOException {
        folder = Files.createTempDirectory(scratch.folder(), "classes");
        Files.createFile(folder.resolve(Reached.LOG));
        // A class that has no original cannot be found where the others are.
        Path added = Files.createDirectory(folder.resolve("added"));
        Map<Path, byte[]> replacing = new HashMap<>();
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
        try (DataOutputStream index =
                new DataOutputStream(
                        new BufferedOutputStream(
                                Files.newOutputStream(folder.resolve(ClassStandIns.INDEX))))) {
            index.writeUTF("-Xbootclasspath/a:" + scratch.agent() + File.pathSeparator + added);
            index.writeUTF("-javaagent:" + scratch.agent() + "=" + folder);
            index.writeBoolean(files.throughScripts());
            index.writeInt(files.probes());
            index.writeInt(replacing.size());
            for (Map.Entry<Path, byte[]> file : replacing.entrySet()) {
                byte[] compiled = Files.readAllBytes(file.getKey());
                String standIn = keep(file.getValue());
                index.writeUTF(file.getKey().toFile().getCanonicalPath());
                index.writeUTF(standIn);
                index.writeInt(Arrays.hashCode(files.loaded() ? compiled : file.getValue()));
                index.writeUTF(files.loaded() ? standIn : keep(compiled));
            }
        }
    }

    public String path() {
        return folder.toString();
    }

    @Override
    public void close() {
        try {
            FileUtils.deleteDirectory(folder.toFile());
        } catch (IOException stillInUse) {
            // It goes with the folder around it, as the run ends.
        }
    }

    private String keep(byte[] contents) throws IOException {
        return Files.write(Files.createTempFile(folder, "class", ""), contents).toString();
    }
}
