package dev.mutastic.gradle;

import groovy.json.JsonOutput;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gradle.api.GradleException;
import org.gradle.api.file.FileCollection;
import org.gradle.process.CommandLineArgumentProvider;
import org.jspecify.annotations.Nullable;

/**
 * Values that are known only once other tasks have run. The configuration cache can hold them
 * unresolved, as it does file collections. It needs the records to be public.
 */
final class LateValues {
    private LateValues() {}

    /** What a provider of arguments gives, in a list among other items. */
    public record Arguments(CommandLineArgumentProvider provider) {}

    /** An object that stands for its text, as the value of a system property may. */
    public record Text(@Nullable Object value) {}

    /** A file that is written when it is first needed. */
    public record Written(File file, String text) {}

    static String json(Object value) {
        return JsonOutput.toJson(plain(value));
    }

    /** Resolves all that is late, down to maps, lists, text, numbers and booleans. */
    static Object plain(Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<String, Object> entries = new LinkedHashMap<>();
            map.forEach((name, each) -> entries.put(name.toString(), plain(each)));
            return entries;
        }
        if (value instanceof FileCollection files) {
            return plain(files.getFiles());
        }
        if (value instanceof Collection<?> items) {
            List<Object> all = new ArrayList<>();
            for (Object item : items) {
                if (item instanceof Arguments more) {
                    more.provider()
                            .asArguments()
                            .forEach((Object argument) -> all.add(argument.toString()));
                } else {
                    all.add(plain(item));
                }
            }
            return all;
        }
        if (value instanceof Text text) {
            return Objects.toString(text.value(), "");
        }
        if (value instanceof Written written) {
            return plain(write(written));
        }
        // Jackson would take a plain path with a colon in it for a URI.
        return value instanceof File file ? file.toPath().toUri().toString() : value;
    }

    /** The path that {@link #plain} has made text of. */
    static Path path(Object plain) {
        return Path.of(URI.create(plain.toString()));
    }

    private static File write(Written written) {
        try {
            Path file = written.file().toPath();
            Files.createDirectories(file.getParent());
            Path draft =
                    Files.writeString(
                            Files.createTempFile(file.getParent(), ".", ".part"), written.text());
            return Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE).toFile();
        } catch (IOException e) {
            throw new GradleException(
                    "Cannot write %s.\nCheck that its folder is writable and the disk has room."
                            .formatted(written.file()),
                    e);
        }
    }
}
