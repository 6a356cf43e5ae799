package dev.mutastic.core.testing;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.events.model.BuildTool;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Commands with no quotes. */
public record PlainCommands(List<String> profiles, Map<String, String> settings)
        implements CommandLine {
    public static final PlainCommands NONE = new PlainCommands(List.of(), Map.of());

    @Override
    public BuildTool tool() {
        return BuildTool.ANY;
    }

    @Override
    public String goal(String goal) {
        return task("mutastic:" + goal, settings);
    }

    @Override
    public String setting(String name, String value) {
        return " -Dmutastic." + name + "=" + value;
    }

    @Override
    public String build() {
        return task("verify", Map.of());
    }

    @Override
    public CommandLine with(String name, String value) {
        Map<String, String> more = new TreeMap<>(settings);
        more.put(name, value);
        return new PlainCommands(profiles, more);
    }

    private String task(String task, Map<String, String> carried) {
        StringBuilder command = new StringBuilder("mvn " + task);
        profiles.forEach(profile -> command.append(" -P").append(profile));
        carried.forEach((name, value) -> command.append(setting(name, value)));
        return command.toString();
    }
}
