package dev.mutastic.maven.surefire;

import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.config.PluginConfiguration;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.surefire.api.testset.TestListResolver;

/**
 * Which tests SurefireExecution picks by name.
 *
 * @param methodPatterns those that may name methods too: {@code test}, or the lines of the files
 */
record TestPatterns(List<String> includes, List<String> excludes, List<String> methodPatterns) {

    static TestPatterns of(SurefireExecution surefire) {
        PluginConfiguration settings = surefire.settings();
        List<String> test = settings.list("test");
        if (!test.isEmpty()) {
            return new TestPatterns(test, List.of(), test);
        }
        List<String> includeLines = lines(settings, "includesFile");
        List<String> excludeLines = lines(settings, "excludesFile");
        List<String> includes =
                Stream.concat(settings.list("includes").stream(), includeLines.stream()).toList();
        List<String> excludes =
                Stream.concat(settings.list("excludes").stream(), excludeLines.stream()).toList();
        return new TestPatterns(
                includes.isEmpty() ? defaultIncludes(surefire) : includes,
                excludes.isEmpty() ? List.of("**/*$*") : excludes,
                Stream.concat(includeLines.stream(), excludeLines.stream().map(line -> "!" + line))
                        .toList());
    }

    /**
     * The binary names of the matching classes in a folder or a jar, in the order that it lists
     * them.
     */
    List<String> scan(Path root) {
        TestListResolver filter = new TestListResolver(includes, excludes);
        return ClassFiles.in(root).stream()
                .filter(file -> filter.shouldRun(file, null))
                .map(ClassFiles::binaryName)
                .toList();
    }

    private static List<String> defaultIncludes(SurefireExecution surefire) {
        return surefire.isAtLeast("2.20")
                ? List.of("**/Test*.java", "**/*Test.java", "**/*Tests.java", "**/*TestCase.java")
                : List.of("**/Test*.java", "**/*Test.java", "**/*TestCase.java");
    }

    private static List<String> lines(PluginConfiguration settings, String name) {
        Optional<Path> file = settings.path(name);
        try {
            return file.isEmpty()
                    ? List.of()
                    : new String(Files.readAllBytes(file.get()), StandardCharsets.UTF_8)
                            .lines()
                            .map(String::strip)
                            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                            .toList();
        } catch (IOException e) {
            throw new SetupException(
                    "Cannot read Surefire's %s, %s. Create it, or correct the setting."
                            .formatted(name, file.get()),
                    e);
        }
    }
}
