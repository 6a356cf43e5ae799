package dev.mutastic.core.request;

import dev.mutastic.core.ignore.IgnoreEdit;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * How to spell Maven commands that see this run's mutants when pasted into a POSIX shell at the
 * project's root.
 *
 * @param plugin {@link #PREFIX}, or {@code groupId:artifactId:version} where Maven would not
 *     resolve the prefix
 * @param profiles as they were given to {@code -P}, with any {@code !}
 * @param properties the {@code -D} properties to carry over, by full name: {@code
 *     mutastic.operators}. They are written into reports, so pass none that could be a secret.
 */
public record CommandLine(String plugin, List<String> profiles, Map<String, String> properties) {
    public static final String PREFIX = "mutastic";

    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w@%+=:,./-]+");

    /** The command that proves a fix. */
    public String verify(String id) {
        return goal("verify", id);
    }

    /** The command that replays one mutant. */
    public String explain(String id) {
        return goal("explain", id);
    }

    public String ignore(String id) {
        return goal("ignore", id) + " -Dmutastic.reason=" + quote(IgnoreEdit.PLACEHOLDER);
    }

    public String propose(String id) {
        return ignore(id) + " -Dmutastic.propose=true";
    }

    /** The command that runs every mutant. */
    public String run() {
        return goal("run");
    }

    /** The command that reviews a change. */
    public String review() {
        return goal("review");
    }

    /** The project's own whole build. */
    public String build() {
        return task("verify");
    }

    /** The same commands with a property set. */
    public CommandLine with(String name, String value) {
        Map<String, String> more = new TreeMap<>(properties);
        more.put(name, value);
        return new CommandLine(plugin, profiles, more);
    }

    private String goal(String goal, String id) {
        return goal(goal) + " -Dmutastic.id=" + id;
    }

    private String goal(String goal) {
        return task(plugin + ":" + goal);
    }

    private String task(String task) {
        StringBuilder command = new StringBuilder("mvn ").append(quote(task));
        if (!profiles.isEmpty()) {
            command.append(" -P").append(quote(String.join(",", profiles)));
        }
        new TreeMap<>(properties)
                .forEach(
                        (name, value) ->
                                command.append(" -D")
                                        .append(quote(name))
                                        .append('=')
                                        .append(quote(value)));
        return command.toString();
    }

    private static String quote(String word) {
        return NEEDS_NO_QUOTES.matcher(word).matches()
                ? word
                : "'" + word.replace("'", "'\\''") + "'";
    }
}
