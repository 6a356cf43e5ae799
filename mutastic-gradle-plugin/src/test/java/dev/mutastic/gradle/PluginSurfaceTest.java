package dev.mutastic.gradle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.model.BuildTool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The plugin keeps up with the docs and the engine. It reads sources, since Gradle is not here. */
class PluginSurfaceTest {
    private static final Path SOURCES = Path.of("src/main/java/dev/mutastic/gradle");

    @Test
    void theExtensionHasEveryParameter() throws IOException {
        String table =
                Files.readString(Path.of("../docs/goals.md"))
                        .split("\n## Parameters\\R")[1]
                        .split("\n## ")[0];
        List<String> documented = found("(?m)^\\| `(\\w+)` \\|", table);

        assertThat(
                        found(
                                "Property<\\w+> get(\\w+)\\(\\)",
                                Files.readString(SOURCES.resolve("MutasticExtension.java"))))
                .map(name -> Character.toLowerCase(name.charAt(0)) + name.substring(1))
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(documented.stream(), Stream.of("engineJvmArgs")).toList());
    }

    @Test
    void everyTermHasAWord() {
        assertThat(GradleWords.words("gradle").keySet())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(BuildTool.Term.values()).map(Enum::name).toList());
    }

    @Test
    void thePageHasEveryTask() throws IOException {
        String page = Files.readString(Path.of("../docs/gradle.md"));

        assertThat(Goal.values())
                .allSatisfy(goal -> assertThat(page).contains("`" + goal.task + "`"));
    }

    @Test
    void theInitScriptIsForThisVersion() throws IOException {
        String version =
                Files.readString(Path.of("target/classes/dev/mutastic/gradle/version.txt")).strip();

        assertThat(Path.of("../gradle/mutastic.init.gradle"))
                .content()
                .contains("mutastic-gradle-plugin:" + version + "'");
    }

    private static List<String> found(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
    }
}
