package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.mutants.source.Lexed;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Adds methods to the text of a class, as a person would. */
public final class Paste {
    private Paste() {}

    /**
     * The source with the methods at the end of the target's class, indented as its members are. A
     * method that is given twice goes in once.
     *
     * @throws IllegalArgumentException if the source does not declare that class
     */
    public static String into(String source, Target target, List<String> methods) {
        return into(source, target.simpleName(), target.kotlin(), methods);
    }

    /** The same for the top-level class of this simple name. */
    public static String into(String source, String name, boolean kotlin, List<String> methods) {
        ClassText text =
                ClassText.find(source, name, kotlin)
                        .orElseThrow(() -> new IllegalArgumentException("No class " + name));
        if (methods.isEmpty()) {
            return source;
        }
        String newline = source.contains("\r\n") ? "\r\n" : "\n";
        String indent = text.indent();
        String added =
                methods.stream()
                        .distinct()
                        .map(method -> indented(method, indent, newline))
                        .collect(Collectors.joining(newline));
        String before = source.substring(0, text.close()).stripTrailing();
        String after = source.substring(text.close());
        if (text.open() < 0) {
            return before + " {" + newline + added + "}" + after;
        }
        boolean empty = before.length() == text.open() + 1;
        return before + newline + (empty ? "" : newline) + added + after;
    }

    /** The source with these lines after its package. */
    public static String withImports(String source, boolean kotlin, List<String> lines) {
        String code = new Lexed(source, kotlin).code();
        Matcher head = Pattern.compile("\\bpackage\\s[^;\\r\\n]*;?").matcher(code);
        int at = head.find() ? head.end() : 0;
        return lines.isEmpty()
                ? source
                : source.substring(0, at)
                        + "\n"
                        + String.join("\n", lines)
                        + "\n"
                        + source.substring(at);
    }

    private static String indented(String method, String indent, String newline) {
        return method.lines()
                .map(line -> (line.isEmpty() ? "" : indent + line) + newline)
                .collect(Collectors.joining());
    }
}
