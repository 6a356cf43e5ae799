package dev.mutastic.maven.it;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Holds a build log to {@code expected-output.txt}. That file has one paragraph for each build.
 * Each of its lines must be somewhere in that build's output, or nowhere if it starts with {@code
 * !}; {@code #} starts a comment. No build may show a stack trace of ours.
 */
final class ExpectedOutput {
    private static final Pattern OUR_STACK_FRAME = Pattern.compile("\\sat dev\\.mutastic\\.");

    private ExpectedOutput() {}

    static List<String> faults(String expected, String log) {
        List<String> faults = new ArrayList<>();
        if (OUR_STACK_FRAME.matcher(log).find()) {
            faults.add("The output has a stack trace");
        }
        if (expected.isBlank()) {
            return faults;
        }
        String[] paragraphs = expected.strip().split("\\r?\\n\\r?\\n");
        List<String> builds = Stream.of(log.split("Scanning for projects", -1)).skip(1).toList();
        if (paragraphs.length != builds.size()) {
            return List.of(
                    "Expected %s builds, found %s".formatted(paragraphs.length, builds.size()));
        }
        for (int i = 0; i < paragraphs.length; i++) {
            for (String line :
                    paragraphs[i].lines().filter(text -> !text.startsWith("#")).toList()) {
                boolean forbidden = line.startsWith("!");
                String text = forbidden ? line.substring(1) : line;
                if (builds.get(i).contains(text) == forbidden) {
                    faults.add(
                            "Build %s %s: %s"
                                    .formatted(
                                            i + 1, forbidden ? "printed" : "did not print", text));
                }
            }
        }
        return faults;
    }
}
