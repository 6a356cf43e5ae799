package dev.mutastic.gradle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mutastic.events.Event;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.EventReader;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.Status;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A project on disk, and commands typed in it. */
record GradleProject(InstalledGradle gradle, Path folder) {
    static final String INIT_SCRIPT =
            " -I '"
                    + Path.of("../../gradle/mutastic.init.gradle").toAbsolutePath().normalize()
                    + "'";

    private static final Pattern VERDICT = Pattern.compile("// (\\w+)(?:, then (\\w+))?$");

    String passes(String command) throws Exception {
        return run(command, true);
    }

    String fails(String command) throws Exception {
        return run(command, false);
    }

    Process start(String command) throws IOException {
        return gradle.command(command).directory(folder.toFile()).start();
    }

    /** Those of the top project. */
    List<Event<?>> events() {
        List<Event<?>> events = new ArrayList<>();
        EventReader.read(folder.resolve("build/reports/mutastic/events.jsonl"), events::add);
        return events;
    }

    /**
     * Holds the last run to comments such as {@code // Survived, then Killed} in the main sources.
     *
     * @param later whether a comment's second verdict counts
     */
    void assertVerdictsMatchComments(boolean later) throws IOException {
        Set<String> expected = new TreeSet<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(each -> each.toString().matches(".*/src/main/.*\\.(java|kt)"))
                            .toList()) {
                List<String> lines = Files.readAllLines(file);
                for (int i = 0; i < lines.size(); i++) {
                    Matcher comment = VERDICT.matcher(lines.get(i));
                    if (comment.find()) {
                        expected.add(
                                folder.relativize(file)
                                        + ":"
                                        + (i + 1)
                                        + " "
                                        + comment.group(later && comment.group(2) != null ? 2 : 1));
                    }
                }
            }
        }
        Stream<String> actual =
                events().stream()
                        .filter(MutantResult.class::isInstance)
                        .map(MutantResult.class::cast)
                        .filter(mutant -> mutant.status() != Status.IGNORED)
                        .map(
                                mutant ->
                                        mutant.location().file()
                                                + ":"
                                                + mutant.location().line()
                                                + " "
                                                + EventJson.nameOf(mutant.status()));
        assertThat(actual.distinct()).isNotEmpty().containsExactlyInAnyOrderElementsOf(expected);
    }

    /** The rest of the first line of the output that has these words. */
    static String after(String words, String output) {
        assertThat(output).contains(words);
        return output.substring(output.indexOf(words) + words.length())
                .lines()
                .findFirst()
                .orElseThrow()
                .strip();
    }

    private String run(String command, boolean passes) throws Exception {
        Process process = start(command);
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor() == 0)
                .as("whether %s passes:%n%s", command, output)
                .isEqualTo(passes);
        assertThat(output).doesNotContain("deprecated", "Deprecated", "\tat dev.mutastic");
        return output;
    }
}
