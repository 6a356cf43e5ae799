package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.source.Lexed;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a top-level class is in its file.
 *
 * @param code the file without its comments and literals, at the same offsets
 * @param open the offset of the brace that opens its body, or -1 if it has none
 * @param close the offset of the brace that closes it, or of the declaration's end
 */
record ClassText(String source, String code, int open, int close) {
    /** A line that cannot be part of a Kotlin class's header. */
    private static final Pattern NEXT_DECLARATION =
            Pattern.compile(
                    "\\R\\s*(@|(class|object|interface|fun|val|var|typealias|enum|data|sealed|const"
                            + "|open|abstract|annotation|inline|value|suspend|private|internal"
                            + "|public)\\s+(?!constructor))");

    static Optional<ClassText> find(String source, String simpleName, boolean kotlin) {
        String code = new Lexed(source, kotlin).code();
        Matcher named =
                Pattern.compile("\\bclass\\s+" + Pattern.quote(simpleName) + "(?![\\p{L}\\d_$])")
                        .matcher(code);
        while (named.find()) {
            if (depthAt(code, named.start()) == 0) {
                return after(source, code, named.end(), kotlin);
            }
        }
        return Optional.empty();
    }

    /**
     * The comment at the top of the file, if it is a licence or a copyright, which builds check.
     */
    String notice() {
        String comment = source.substring(0, code.length() - code.stripLeading().length());
        return comment.matches("(?is).*(licen[cs]e|copyright).*")
                        && code.stripLeading().startsWith("package")
                ? comment
                : "";
    }

    /** One step of indentation, as the class's first member has it. */
    String indent() {
        Matcher member = Pattern.compile("(?m)^([ \\t]+)\\S").matcher(code);
        return open >= 0 && member.region(open, close).find() ? member.group(1) : "    ";
    }

    private static Optional<ClassText> after(String source, String code, int name, boolean kotlin) {
        Matcher next = NEXT_DECLARATION.matcher(code);
        int parentheses = 0;
        int at = name;
        for (; at < code.length(); at++) {
            char c = code.charAt(at);
            parentheses += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (parentheses == 0 && c == '{') {
                return body(source, code, at);
            }
            if (kotlin && parentheses == 0 && next.region(at, code.length()).lookingAt()) {
                break;
            }
        }
        int end = code.substring(0, at).stripTrailing().length();
        return kotlin ? Optional.of(new ClassText(source, code, -1, end)) : Optional.empty();
    }

    private static Optional<ClassText> body(String source, String code, int open) {
        int depth = 0;
        for (int at = open; at < code.length(); at++) {
            depth += step(code.charAt(at));
            if (depth == 0) {
                return Optional.of(new ClassText(source, code, open, at));
            }
        }
        return Optional.empty();
    }

    private static int depthAt(String code, int offset) {
        return code.chars().limit(offset).map(ClassText::step).sum();
    }

    private static int step(int c) {
        return c == '{' ? 1 : c == '}' ? -1 : 0;
    }
}
