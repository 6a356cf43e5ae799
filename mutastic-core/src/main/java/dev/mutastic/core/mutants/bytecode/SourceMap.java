package dev.mutastic.core.mutants.bytecode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The SMAP (JSR 45) by which Kotlin says where inlined code came from. It gives such code line
 * numbers past the end of the file, and maps those back.
 */
public final class SourceMap {
    private static final Pattern FILE = Pattern.compile("\\+ (\\d{1,9}) (.+)");
    private static final Pattern RANGE =
            Pattern.compile(
                    "(\\d{1,9})(?:#(\\d{1,9}))?(?:,(\\d{1,9}))?:(\\d{1,9})(?:,(\\d{1,9}))?");

    /**
     * A line of a source file.
     *
     * @param className the internal name of a class that was compiled from the file
     */
    public record Line(String className, String fileName, int number) {}

    private record Range(int input, int file, int count, int output, int step) {}

    private final Map<Integer, Line> files = new HashMap<>();
    private final List<Range> ranges = new ArrayList<>();

    /** Reads the stratum {@code Kotlin}. What it cannot read maps no line. */
    public SourceMap(@Nullable String text) {
        Iterator<String> lines = Objects.requireNonNullElse(text, "").lines().iterator();
        boolean wanted = false;
        String section = "";
        int file = 0;
        while (lines.hasNext()) {
            String line = lines.next();
            Matcher entry = (section.equals("*F") ? FILE : RANGE).matcher(line);
            if (line.startsWith("*")) {
                section = line;
                wanted = line.startsWith("*S") ? line.equals("*S Kotlin") : wanted;
            } else if (wanted && section.equals("*F") && entry.matches() && lines.hasNext()) {
                files.put(number(entry, 1, 0), new Line(lines.next(), entry.group(2), 0));
            } else if (wanted && section.equals("*L") && entry.matches()) {
                file = number(entry, 2, file);
                ranges.add(
                        new Range(
                                number(entry, 1, 0),
                                file,
                                number(entry, 3, 1),
                                number(entry, 4, 0),
                                Math.max(1, number(entry, 5, 1))));
            }
        }
    }

    /** What a line number of the class file stands for; null if the map does not say. */
    public @Nullable Line map(int classLine) {
        for (Range range : ranges) {
            int offset = (classLine - range.output()) / range.step();
            Line file = files.get(range.file());
            if (classLine >= range.output() && offset < range.count() && file != null) {
                return new Line(file.className(), file.fileName(), range.input() + offset);
            }
        }
        return null;
    }

    private static int number(Matcher entry, int group, int otherwise) {
        String digits = entry.group(group);
        return digits == null ? otherwise : Integer.parseInt(digits);
    }
}
