package dev.mutastic.maven.it;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Holds a run to the comments in a module's sources. {@code // expect: boundary missed [>= -> >]}
 * asks for exactly one such mutant on that line, with that verdict; the brackets give the hand
 * edit. {@code // expect: quiet} asks for no scored mutant at all.
 */
final class ExpectComments {
    private static final String MARK = "// expect: ";
    private static final Pattern CLAIM = Pattern.compile("(\\w+) (caught|missed|uncovered) \\[");
    private static final Map<String, String> OPERATORS =
            Map.of(
                    "boundary", "mutastic/boundary",
                    "negate", "mutastic/negate-condition",
                    "arithmetic", "mutastic/arithmetic",
                    "call", "mutastic/remove-void-call");
    private static final Map<String, String> VERDICTS =
            Map.of(
                    "Killed",
                    "caught",
                    "Timeout",
                    "caught",
                    "Survived",
                    "missed",
                    "NoCoverage",
                    "uncovered");

    private ExpectComments() {}

    static List<String> faults(Path module, List<String> events) throws IOException {
        Map<String, List<JsonNode>> mutants = scoredByLine(events);
        List<String> faults = new ArrayList<>();
        int comments = 0;
        for (Path source : sources(module)) {
            List<String> lines = Files.readAllLines(source, StandardCharsets.ISO_8859_1);
            String file = module.relativize(source).toString().replace(File.separatorChar, '/');
            for (int i = 0; i < lines.size(); i++) {
                int mark = lines.get(i).indexOf(MARK);
                if (mark >= 0) {
                    comments++;
                    String place = file + ":" + (i + 1);
                    check(
                                    lines.get(i).substring(mark + MARK.length()),
                                    mutants.getOrDefault(place, List.of()))
                            .forEach(
                                    fault ->
                                            faults.add(
                                                    module.getFileName()
                                                            + "/"
                                                            + place
                                                            + ": "
                                                            + fault));
                }
            }
        }
        return comments == 0 ? List.of(module.getFileName() + " expects nothing") : faults;
    }

    private static List<String> check(String comment, List<JsonNode> mutants) {
        if (comment.equals("quiet")) {
            return mutants.stream()
                    .map(mutant -> "expected no mutant, found " + mutant.get("operator"))
                    .toList();
        }
        List<String> faults = new ArrayList<>();
        var claims = CLAIM.matcher(comment).results().toList();
        for (var claim : claims) {
            List<String> found =
                    mutants.stream()
                            .filter(
                                    mutant ->
                                            mutant.get("operator")
                                                    .asText()
                                                    .equals(OPERATORS.get(claim.group(1))))
                            .map(mutant -> VERDICTS.get(mutant.get("status").asText()))
                            .toList();
            if (!found.equals(List.of(claim.group(2)))) {
                faults.add(
                        "expected %s %s, found %s"
                                .formatted(claim.group(1), claim.group(2), found));
            }
        }
        return claims.isEmpty() ? List.of("cannot read the comment") : faults;
    }

    private static Map<String, List<JsonNode>> scoredByLine(List<String> events)
            throws IOException {
        ObjectMapper json = new ObjectMapper();
        Map<String, List<JsonNode>> mutants = new HashMap<>();
        for (String line : events) {
            JsonNode event = json.readTree(line);
            if (event.has("operator") && VERDICTS.containsKey(event.path("status").asText())) {
                String place =
                        event.at("/location/file").asText()
                                + ":"
                                + event.at("/location/line").asInt();
                mutants.computeIfAbsent(place, key -> new ArrayList<>()).add(event);
            }
        }
        return mutants;
    }

    private static List<Path> sources(Path module) throws IOException {
        try (Stream<Path> files = Files.walk(module.resolve("src/main"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
