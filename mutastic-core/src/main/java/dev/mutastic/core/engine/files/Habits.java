package dev.mutastic.core.engine.files;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What the tests do to files with no mutant in. A mutant that does the same needs no extra care.
 */
final class Habits {
    /** Such as a process id, a port or a made-up name, which differ from run to run. */
    private static final Pattern NUMBER = Pattern.compile("\\p{XDigit}{4,}|\\d+");

    final Set<Path> changed = new HashSet<>();

    /** Those that stay open after the tests, as a log does. */
    final Set<Path> keptOpen = new HashSet<>();

    /** Those that the first run made and left. */
    final Set<Path> made = new HashSet<>();

    private final Set<String> commands = new HashSet<>();
    private final Set<Path> named = new HashSet<>();

    void ran(String command, List<Path> paths) {
        commands.add(shape(command));
        named.addAll(paths);
    }

    boolean runs(String command, List<Path> existingPaths) {
        return commands.contains(shape(command)) && named.containsAll(existingPaths);
    }

    private static String shape(String command) {
        return NUMBER.matcher(command).replaceAll("#");
    }
}
