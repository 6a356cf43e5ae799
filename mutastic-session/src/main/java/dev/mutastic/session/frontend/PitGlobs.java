package dev.mutastic.session.frontend;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Says PIT's globs in our terms. One of PIT's matches a compiled name alone, where ours bring in
 * nested classes and lambdas, so most become regular expressions.
 */
final class PitGlobs {
    private static final Pattern SAME_MEANING = Pattern.compile("(?!.*\\*\\*)[\\w.*?]*\\*");
    private static final Pattern SPECIAL = Pattern.compile("\\*\\*\\.|[*?.$+()\\[\\]\\\\]");

    private PitGlobs() {}

    /** As one glob: PIT minds only if none of them matches, and we mind each that does not. */
    static List<String> targets(List<String> globs) {
        return globs.size() == 1
                ? classes(globs)
                : List.of(
                        globs.stream()
                                .map(PitGlobs::regex)
                                .collect(Collectors.joining(")|(?:", "~(?:", ")")));
    }

    static List<String> classes(List<String> globs) {
        return globs.stream()
                .map(glob -> SAME_MEANING.matcher(glob).matches() ? glob : "~" + regex(glob))
                .toList();
    }

    static List<String> methods(List<String> globs) {
        return globs.stream().map(glob -> "~" + regex(glob)).toList();
    }

    /** These are no globs to PIT, but the starts of class names. */
    static List<String> calls(List<String> prefixes) {
        return prefixes.stream().map(prefix -> prefix.replace('/', '.') + "*.*").toList();
    }

    private static String regex(String glob) {
        if (glob.startsWith("~")) {
            // PIT takes a plus literally even here.
            return glob.substring(1).replace("+", "\\+");
        }
        return SPECIAL.matcher(glob)
                .replaceAll(
                        found ->
                                switch (found.group()) {
                                    case "**." -> "(?:.*\\\\.)?";
                                    case "*" -> ".*";
                                    case "?" -> ".";
                                    default -> "\\\\$0";
                                });
    }
}
