package dev.mutastic.maven.settings;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.session.frontend.PrintedValue;
import dev.mutastic.session.frontend.Shell;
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
record MavenCommandLine(
        Shell shell,
        String plugin,
        String execution,
        List<String> options,
        List<String> profiles,
        Map<String, PrintedValue> properties)
        implements CommandLine {
    static final String PREFIX = "mutastic";

    @Override
    public BuildTool tool() {
        return MavenWords.TOOL;
    }

    @Override
    public String build() {
        Map<String, PrintedValue> whole = new TreeMap<>(properties);
        whole.remove("mutastic.since");
        return having(whole).task("verify");
    }

    @Override
    public MavenCommandLine with(String name, String value) {
        Map<String, PrintedValue> more = new TreeMap<>(properties);
        more.put(Parameters.PREFIX + name, new PrintedValue.Shown(value));
        return having(more);
    }

    private MavenCommandLine having(Map<String, PrintedValue> others) {
        return new MavenCommandLine(shell, plugin, execution, options, profiles, others);
    }

    @Override
    public String setting(String name, String value) {
        return " " + shell.quote("-Dmutastic." + name + "=" + value);
    }

    @Override
    public String goal(String goal) {
        return task(plugin + ":" + goal + execution);
    }

    private String task(String task) {
        List<String> words = new ArrayList<>(List.of("mvn", shell.quote(task)));
        options.forEach(option -> words.add(shell.quote(option)));
        if (!profiles.isEmpty()) {
            words.add(shell.quote("-P" + String.join(",", profiles)));
        }
        new TreeMap<>(properties)
                .forEach((name, value) -> words.add(value.after("-D" + name + "=", shell)));
        return String.join(" ", words);
    }
}
