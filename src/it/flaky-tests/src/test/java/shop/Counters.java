package shop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Counts across JVMs, a byte at a time. */
final class Counters {
    static long next(String name) throws IOException {
        long count = current(name) + 1;
        Files.write(file(name), new byte[1], StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        return count;
    }

    static long current(String name) throws IOException {
        return Files.exists(file(name)) ? Files.readAllBytes(file(name)).length : 0;
    }

    private static Path file(String name) throws IOException {
        return Files.createDirectories(Path.of("target", System.getProperty("counters"))).resolve(name);
    }
}
