package dev.mutastic.core.review.check;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the report of a failed compilation. An error starts with {@code file:[line,column]} or,
 * from newer Kotlin, {@code uri:line:column}, and may go on over further lines.
 */
public final class CompileErrors {
    private static final String FILE = "(\\S.*?\\.(?:java|kts?|groovy|scala)):";
    private static final String POSITION = "(?:\\[?(-?\\d{1,9})(?:[,:]-?\\d+)?[]:]?)?";
    private static final Pattern START = Pattern.compile(FILE + POSITION + " ?(?:error: )?(.*)");

    private CompileErrors() {}

    /** Empty if the report names no source file. */
    public static List<Remark> parse(String report) {
        List<Remark> errors = new ArrayList<>();
        for (String line : report.lines().filter(each -> !each.isBlank()).toList()) {
            Matcher start = START.matcher(line);
            Path file = start.matches() ? file(start.group(1)) : null;
            if (file != null) {
                int number = start.group(2) == null ? 0 : Integer.parseInt(start.group(2));
                errors.add(new Remark(file, Math.max(0, number), start.group(3).strip()));
            } else if (!errors.isEmpty()) {
                Remark last = errors.remove(errors.size() - 1);
                String more = line.strip().replaceAll("\\s+", " ");
                errors.add(new Remark(last.file(), last.line(), last.message() + "; " + more));
            }
        }
        return errors.stream().distinct().toList();
    }

    private static @Nullable Path file(String name) {
        try {
            // On Windows, javac's files come as the path of a URI: /C:/...
            Path file =
                    name.startsWith("file:")
                            ? Path.of(URI.create(name))
                            : Path.of(name.replaceFirst("^/(?=[A-Za-z]:/)", ""));
            return file.isAbsolute() ? file : null;
        } catch (IllegalArgumentException noPath) {
            return null;
        }
    }
}
