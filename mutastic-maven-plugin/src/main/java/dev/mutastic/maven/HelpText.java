package dev.mutastic.maven;

import dev.mutastic.maven.settings.Parameters;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.Parameter;
import org.apache.maven.plugin.descriptor.PluginDescriptor;

/** The text of the help goal, made from the plugin's descriptor. */
final class HelpText {
    private static final Pattern ONE_LINE = Pattern.compile("(\\S.{0,73})(?:\\s+|$)");

    private HelpText() {}

    static List<String> of(PluginDescriptor plugin) {
        List<String> lines =
                new ArrayList<>(
                        List.of(
                                "Mutastic " + plugin.getVersion(),
                                plugin.getDescription(),
                                "",
                                "Goals"));
        Map<String, List<String>> parameters = new TreeMap<>();
        for (MojoDescriptor goal : plugin.getMojos()) {
            lines.addAll(entry(goal.getFullGoalName(), goal.getDescription()));
            for (Parameter parameter : Parameters.declaredBy(goal)) {
                String otherwise =
                        parameter.getDefaultValue() == null
                                ? ""
                                : " (default: " + parameter.getDefaultValue() + ")";
                parameters.put(
                        parameter.getName(),
                        entry(parameter.getName() + otherwise, parameter.getDescription()));
            }
        }
        lines.add("");
        lines.add("Parameters: <name> in the pom, or -Dmutastic.name=value, which wins.");
        lines.add("Lists are comma-separated.");
        parameters.values().forEach(lines::addAll);
        return lines;
    }

    private static List<String> entry(String heading, String description) {
        Stream<String> body =
                ONE_LINE.matcher(description.replaceAll("\\s+", " "))
                        .results()
                        .map(line -> "      " + line.group(1));
        return Stream.concat(Stream.of("  " + heading), body).toList();
    }
}
