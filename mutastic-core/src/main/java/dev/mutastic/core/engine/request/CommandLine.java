package dev.mutastic.core.engine.request;

import dev.mutastic.core.mutants.ignore.IgnoreEdit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How to spell Maven commands that see this run's mutants and tests, when pasted where the run was
 * started.
 *
 * @param plugin {@link #PREFIX}, or {@code groupId:artifactId:version} where Maven would not
 *     resolve the prefix
 * @param execution {@code @id} for the pom's execution whose settings count; or empty
 * @param options Maven's own, such as {@code -pl} and then its value, an argument each
 * @param profiles as they were given to {@code -P}, with any {@code !}
 * @param properties the {@code -D} properties to carry over, by full name: {@code
 *     mutastic.operators}
 */
public record CommandLine(
        Shell shell,
        String plugin,
        String execution,
        List<String> options,
        List<String> profiles,
        Map<String, Value> properties) {
    public static final String PREFIX = "mutastic";

    /** A property's value in a command. */
    public sealed interface Value {}

    /** It is written into reports, so it must be no secret. */
    public record Shown(String text) implements Value {}

    /** The shell takes it from an environment variable. */
    public record FromVariable(String name) implements Value {}

    /** For a build in sh with no other options. */
    public CommandLine(String plugin, List<String> profiles, Map<String, Value> properties) {
        this(Shell.SH, plugin, "", List.of(), profiles, properties);
    }

    /** The command that proves a fix. */
    public String verify(String id) {
        return goal("verify") + setting("id", id);
    }

    /** The command that replays one mutant. */
    public String explain(String id) {
        return goal("explain") + setting("id", id);
    }

    public String ignore(String id) {
        return goal("ignore") + setting("id", id) + setting("reason", IgnoreEdit.PLACEHOLDER);
    }

    public String propose(String id) {
        return ignore(id) + setting("propose", "true");
    }

    /** The command that runs every mutant. */
    public String run() {
        return goal("run");
    }

    /** The command that reviews a change. */
    public String review() {
        return goal("review");
    }

    /** The project's own whole build, which a review's base must not narrow. */
    public String build() {
        Map<String, Value> whole = new TreeMap<>(properties);
        whole.remove("mutastic.since");
        return having(whole).task("verify");
    }

    /** The same commands with a property set. */
    public CommandLine with(String name, String value) {
        Map<String, Value> more = new TreeMap<>(properties);
        more.put(name, new Shown(value));
        return having(more);
    }

    private CommandLine having(Map<String, Value> others) {
        return new CommandLine(shell, plugin, execution, options, profiles, others);
    }

    private String setting(String name, String value) {
        return " " + shell.quote("-Dmutastic." + name + "=" + value);
    }

    private String goal(String goal) {
        return task(plugin + ":" + goal + execution);
    }

    private String task(String task) {
        List<String> words = new ArrayList<>(List.of("mvn", shell.quote(task)));
        options.forEach(option -> words.add(shell.quote(option)));
        if (!profiles.isEmpty()) {
            words.add(shell.quote("-P" + String.join(",", profiles)));
        }
        new TreeMap<>(properties)
                .forEach((name, value) -> words.add(property("-D" + name + "=", value)));
        return String.join(" ", words);
    }

    private String property(String start, Value value) {
        return value instanceof FromVariable variable
                ? shell.withVariable(start, variable.name())
                : shell.quote(start + ((Shown) value).text());
    }
}
