package dev.mutastic.session.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Takes the folders that differ between machines out of settings. */
record PortablePaths(Path root, Path repository) {
    /** The repository goes first, since CI often keeps it inside the checkout. */
    List<String> hide(Stream<String> settings) {
        return settings.map(text -> hide(hide(text, repository, "<repository>"), root, "<root>"))
                .toList();
    }

    /** A checkout at {@code /src} must leave {@code /src/src/test} its second {@code src}. */
    private static String hide(String text, Path folder, String name) {
        return text.replaceAll(
                "(?<![\\w.>-])" + Pattern.quote(folder.toString()) + "(?![\\w.-])", name);
    }
}
