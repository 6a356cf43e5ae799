package dev.mutastic.core.mutants.source;

import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the lines of Kotlin declarations that have {@code @Suppress("mutastic")}. */
final class KotlinSuppressions {
    private static final Skip SKIP = new Skip(SkipKind.USER, "marked @Suppress(\"mutastic\")");

    private static final Pattern ANNOTATION =
            Pattern.compile("@(file:)?(?:kotlin\\.)?Suppress(?:Warnings)?\\([^)]*\\)");

    private static final Pattern KEYWORD =
            Pattern.compile(
                    "(?<![:\\w])(fun|class|object|interface|val|var|constructor|init|get|set)\\b");

    private KotlinSuppressions() {}

    static Map<Integer, Skip> in(SourceText text, Lexed lexed) {
        Map<Integer, Skip> skips = new HashMap<>();
        String code = lexed.code();
        List<String> lines = code.lines().toList();
        Matcher annotation = ANNOTATION.matcher(code);
        while (annotation.find()) {
            if (text.content()
                    .substring(annotation.start(), annotation.end())
                    .contains("\"mutastic\"")) {
                boolean wholeFile = annotation.group(1) != null;
                int first = text.line(annotation.start());
                int last = wholeFile ? lines.size() : lastLine(lines, first);
                IntStream.rangeClosed(first, last).forEach(line -> skips.put(line, SKIP));
            }
        }
        return skips;
    }

    /** It goes on while a bracket is open, or the next line is indented further. */
    private static int lastLine(List<String> lines, int first) {
        int indent = indent(lines.get(first - 1));
        long open = 0;
        boolean started = false;
        for (int index = first - 1; index < lines.size(); index++) {
            String line = lines.get(index);
            if (line.isBlank()) {
                continue;
            }
            if (started && open <= 0 && indent(line) <= indent && !line.strip().startsWith("{")) {
                return index;
            }
            started |= !line.strip().startsWith("@") ? open == 0 : KEYWORD.matcher(line).find();
            open += line.chars().filter(c -> c == '(' || c == '{').count();
            open -= line.chars().filter(c -> c == ')' || c == '}').count();
        }
        return lines.size();
    }

    private static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }
}
