package dev.mutastic.aggregator.store;

import dev.mutastic.events.model.AtomicFile;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.yaml.YamlText;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;

/**
 * A YAML file that a goal writes, and that people edit and commit.
 *
 * @param root the project's topmost folder
 * @param name relative to that
 */
public record CommittedFile(Path root, String name) {
    /** A file lock keeps out other processes only. */
    private static final Object THREADS = new Object();

    public Path path() {
        return root.resolve(name);
    }

    /**
     * Reads, changes and writes the file while no other command does. The lock is on a file of its
     * own, since a write replaces this one, and it ends with the process that holds it.
     */
    public <T> T locked(Supplier<T> update) {
        synchronized (THREADS) {
            try (FileChannel lock =
                    FileChannel.open(
                            new StateFolder(root).create().resolve(path().getFileName() + ".lock"),
                            StandardOpenOption.CREATE,
                            StandardOpenOption.WRITE)) {
                lock.lock();
                return update.get();
            } catch (IOException e) {
                throw AtomicFile.cannotWrite(path(), e);
            }
        }
    }

    /** Says whether the file changed. */
    public boolean write(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > YamlText.MOST_BYTES) {
            throw new SetupException(
                    "%s would be over the limit of %s MB, so it was left as it is.\nLeave out the code that is not worth testing, with mutastic.excludes."
                            .formatted(path(), YamlText.MOST_BYTES >> 20));
        }
        try {
            boolean exists = Files.exists(path());
            if (exists && holds(text)) {
                return false;
            }
            // A link stays a link.
            AtomicFile.write(exists ? path().toRealPath() : path(), output -> output.write(bytes));
            return true;
        } catch (IOException e) {
            throw AtomicFile.cannotWrite(path(), e);
        }
    }

    /** Git may have checked it out with other line ends. */
    private boolean holds(String text) throws IOException {
        return new String(Files.readAllBytes(path()), StandardCharsets.UTF_8)
                .replace("\r\n", "\n")
                .equals(text);
    }
}
