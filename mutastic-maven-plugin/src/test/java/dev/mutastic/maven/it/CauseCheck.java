package dev.mutastic.maven.it;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.mutastic.events.EventJson;
import dev.mutastic.events.Why;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Holds a run to the comments in its sources. {@code // because CAUSE: TEXT} asks that every miss
 * on the next line has that cause, and one of them that text. Each cause needs three comments.
 */
public final class CauseCheck {
    private static final Pattern MARK = Pattern.compile("// because ([a-z-]+): (.*)");
    private static final int EXAMPLES = 3;

    private CauseCheck() {}

    public static void run(File basedir) throws IOException {
        Path project = basedir.toPath();
        List<JsonNode> misses = new ArrayList<>();
        ObjectMapper json = new ObjectMapper();
        for (String line : Files.readAllLines(project.resolve("target/mutastic/events.jsonl"))) {
            JsonNode event = json.readTree(line);
            if (event.path("status").asText().equals("Survived")) {
                misses.add(event);
            }
        }
        List<String> faults = new ArrayList<>();
        List<String> claimed = new ArrayList<>();
        try (Stream<Path> files = Files.walk(project.resolve("src/main"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                List<String> lines = Files.readAllLines(file);
                for (int line = 1; line <= lines.size(); line++) {
                    Matcher mark = MARK.matcher(lines.get(line - 1));
                    if (mark.find()) {
                        claimed.add(mark.group(1));
                        List<JsonNode> whys = whysAt(file, line + 1, misses);
                        if (!holds(mark.group(1), mark.group(2), whys)) {
                            faults.add(file.getFileName() + ":" + (line + 1) + " got " + whys);
                        }
                    }
                }
            }
        }
        for (Why.Cause cause : Why.Cause.values()) {
            if (Collections.frequency(claimed, EventJson.nameOf(cause)) < EXAMPLES) {
                faults.add("Too few examples of " + cause);
            }
        }
        misses.stream()
                .filter(miss -> !agreesWithDifferential(miss))
                .forEach(miss -> faults.add("The differential belies the cause: " + miss));
        if (!faults.isEmpty()) {
            throw new IllegalStateException(String.join("\n", faults));
        }
    }

    private static boolean agreesWithDifferential(JsonNode miss) {
        boolean changed = !miss.required("differential").isEmpty();
        if (miss.at("/why/basis").asText().equals("inferred")) {
            return !changed;
        }
        return switch (miss.at("/why/cause").asText()) {
            case "never-differed", "well-tested" -> true;
            case "executed-but-unobserved" -> !changed || miss.has("firstDifference");
            default -> changed && miss.has("firstDifference");
        };
    }

    private static boolean holds(String cause, String text, List<JsonNode> whys) {
        return whys.stream().allMatch(why -> why.path("cause").asText().equals(cause))
                && whys.stream()
                        .map(why -> why.path("explanation").asText() + why.path("fix").asText())
                        .anyMatch(words -> words.contains(text));
    }

    private static List<JsonNode> whysAt(Path file, int line, List<JsonNode> misses) {
        return misses.stream()
                .filter(miss -> file.endsWith(miss.at("/location/file").asText()))
                .filter(miss -> miss.at("/location/line").asInt() == line)
                .map(miss -> miss.path("why"))
                .toList();
    }
}
