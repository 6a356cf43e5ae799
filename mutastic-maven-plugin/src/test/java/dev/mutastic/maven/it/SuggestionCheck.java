package dev.mutastic.maven.it;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Holds a run to the comments in its sources. {@code suggests: TEXT} asks that every miss on the
 * line has a test, and one of them that text. {@code suggests nothing} asks that none has a test.
 * {@code asserts: TEXT} asks that every miss has a test, and one of them that text in its fix.
 */
public final class SuggestionCheck {
    private static final Pattern MARK =
            Pattern.compile("//.* (suggests|asserts)(?: nothing|: (.*))$");

    private SuggestionCheck() {}

    public static void run(File basedir) throws IOException {
        Path project = basedir.toPath();
        List<JsonNode> misses = new ArrayList<>();
        ObjectMapper json = new ObjectMapper();
        for (String line : Files.readAllLines(project.resolve("target/mutastic/events.jsonl"))) {
            JsonNode event = json.readTree(line);
            if (event.path("status").asText().matches("Survived|NoCoverage")) {
                misses.add(event);
            }
        }
        List<String> faults = new ArrayList<>();
        int comments = 0;
        try (Stream<Path> files = Files.walk(project.resolve("src/main"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                List<String> lines = Files.readAllLines(file);
                for (int line = 1; line <= lines.size(); line++) {
                    Matcher mark = MARK.matcher(lines.get(line - 1));
                    if (mark.find()) {
                        comments++;
                        boolean inFix = mark.group(1).equals("asserts");
                        List<String> tests = testsAt(file, line, misses, inFix);
                        if (!holds(mark.group(2), tests)) {
                            faults.add(file.getFileName() + ":" + line + " got " + tests);
                        }
                    }
                }
            }
        }
        if (comments == 0 || !faults.isEmpty()) {
            throw new IllegalStateException(
                    "Of " + comments + " comments, these do not hold: " + faults);
        }
    }

    private static boolean holds(String text, List<String> tests) {
        return text == null
                ? !tests.isEmpty() && tests.stream().allMatch(String::isEmpty)
                : !tests.contains("") && tests.stream().anyMatch(test -> test.contains(text));
    }

    /** One for each miss; empty where it has none. */
    private static List<String> testsAt(Path file, int line, List<JsonNode> misses, boolean inFix) {
        return misses.stream()
                .filter(miss -> file.endsWith(miss.at("/location/file").asText()))
                .filter(miss -> miss.at("/location/line").asInt() == line)
                .map(
                        miss ->
                                miss.at(
                                                inFix && miss.has("suggestedTest")
                                                        ? "/why/fix"
                                                        : "/suggestedTest/code")
                                        .asText())
                .toList();
    }
}
