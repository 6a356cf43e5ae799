package dev.mutastic.session.stored;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.session.frontend.PrintedValue;
import dev.mutastic.session.frontend.Shell;
import dev.mutastic.session.project.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Commands in a described build tool's spelling.
 *
 * @param properties those to carry over, by what stands before each value: {@code -Pname=}
 */
record SpeltCommands(ToolSpelling tool, Shell shell, Map<String, PrintedValue> properties)
        implements CommandLine {
    @Override
    public String goal(String goal) {
        return command(goal, tool.goalOptions(), properties);
    }

    @Override
    public String setting(String name, String value) {
        return " " + shell.quote(tool.setting(name) + value);
    }

    @Override
    public String build() {
        Map<String, PrintedValue> whole = new TreeMap<>(properties);
        whole.keySet().removeIf(start -> start.endsWith(Settings.PREFIX + "since="));
        return command("build", List.of(), whole);
    }

    @Override
    public SpeltCommands with(String name, String value) {
        Map<String, PrintedValue> more = new TreeMap<>(properties);
        more.put(tool.setting(name), new PrintedValue.Shown(value));
        return new SpeltCommands(tool, shell, more);
    }

    private String command(
            String goal, List<String> goalOptions, Map<String, PrintedValue> carried) {
        List<String> words = new ArrayList<>(List.of(tool.program()));
        for (String scope : tool.scopes()) {
            words.add(shell.quote(scope + tool.nameOf(goal)));
            goalOptions.forEach(option -> words.add(shell.quote(option)));
        }
        tool.options().forEach(option -> words.add(shell.quote(option)));
        new TreeMap<>(carried).forEach((start, value) -> words.add(value.after(start, shell)));
        return String.join(" ", words);
    }
}
