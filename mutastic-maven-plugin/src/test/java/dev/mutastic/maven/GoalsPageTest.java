package dev.mutastic.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.maven.settings.Parameters;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugin.descriptor.PluginDescriptorBuilder;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** {@code docs/goals.md} and the help goal say what the plugin's descriptor says. */
class GoalsPageTest {
    private static PluginDescriptor plugin;

    @BeforeAll
    static void readDescriptor() throws Exception {
        try (Reader in =
                Files.newBufferedReader(Path.of("target/classes/META-INF/maven/plugin.xml"))) {
            plugin = new PluginDescriptorBuilder().build(in);
        }
    }

    @Test
    void thePageHasEveryGoal() throws IOException {
        assertThat(table("Goals").keySet())
                .containsExactlyInAnyOrderElementsOf(
                        plugin.getMojos().stream().map(MojoDescriptor::getGoal).toList());
    }

    @Test
    void thePageHasEveryParameterWithItsDefault() throws IOException {
        Map<String, String> declared = new TreeMap<>();
        for (MojoDescriptor goal : plugin.getMojos()) {
            for (var parameter : Parameters.declaredBy(goal)) {
                declared.put(
                        parameter.getName(),
                        parameter.getDefaultValue() == null ? "" : parameter.getDefaultValue());
                assertThat(parameter.getExpression())
                        .isEqualTo("${mutastic." + parameter.getName() + "}");
            }
        }
        assertThat(table("Parameters")).isEqualTo(declared);
    }

    @Test
    void helpFitsATerminal() {
        assertThat(HelpText.of(plugin))
                .contains("  mutastic:run", "  threshold (default: 0)")
                .allMatch(line -> line.length() <= 80);
    }

    /** From the name in each row to the code that opens its second cell, if any. */
    private static Map<String, String> table(String heading) throws IOException {
        String section =
                Files.readString(Path.of("../docs/goals.md"))
                        .split("\n## " + heading + "\\R")[1]
                        .split("\n## ")[0];
        return Pattern.compile("(?m)^\\| `(\\w+)` \\| (?:`([^`]*)`)?")
                .matcher(section)
                .results()
                .collect(
                        Collectors.toMap(
                                row -> row.group(1), row -> Objects.toString(row.group(2), "")));
    }
}
