package dev.mutastic.events.model;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * A name in which {@code *} stands for any text, dots included, and {@code ?} for one character.
 * After a leading {@code ~} it is a regular expression for a whole compiled name.
 */
public final class Glob {
    private final String text;
    private final Pattern pattern;

    private Glob(String text) {
        this.text = text;
        this.pattern = text.startsWith("~") ? expression(text) : wildcards(text);
    }

    private static Pattern expression(String text) {
        try {
            return Pattern.compile(text.substring(1));
        } catch (PatternSyntaxException e) {
            throw new SetupException(
                    "\"%s\" is no regular expression: %s.\nCorrect it, or drop the ~ to make it a glob."
                            .formatted(text, e.getDescription()),
                    e);
        }
    }

    private static Pattern wildcards(String text) {
        // A nested class, or a method, may be set off by a dot or in the way of other tools.
        String dotted = text.replace("::", ".").replace('#', '.');
        StringBuilder regex = new StringBuilder();
        for (String part : dotted.split("(?<=[*?.])|(?=[*?.])")) {
            regex.append(
                    switch (part) {
                        case "*" -> ".*";
                        case "?" -> ".";
                        case "." -> "[.$]";
                        default -> Pattern.quote(part);
                    });
        }
        return Pattern.compile(regex.toString());
    }

    /** The globs among the texts; blank ones are none. */
    public static List<Glob> all(List<String> texts) {
        return texts.stream()
                .filter(text -> !text.isBlank())
                .map(text -> new Glob(text.strip()))
                .toList();
    }

    /** Tells the classes that match an include, if there is any, and no exclude. */
    public static Predicate<String> classFilter(List<String> includes, List<String> excludes) {
        List<Glob> in = all(includes);
        List<Glob> out = all(excludes);
        return name ->
                (in.isEmpty() || in.stream().anyMatch(glob -> glob.matchesClass(name)))
                        && out.stream().noneMatch(glob -> glob.matchesClass(name));
    }

    public String text() {
        return text;
    }

    /** A regular expression brings in no nested class and no lambda. */
    public boolean isExact() {
        return text.startsWith("~");
    }

    /** Whether it names more than a method, so that {@code *Log*} is not tried on class names. */
    public boolean isQualified() {
        return text.contains(".") || text.contains("#") || text.contains("::");
    }

    public boolean matches(String name) {
        return pattern.matcher(name).matches();
    }

    /** Whether it matches the class, given by binary name, or one that the class is nested in. */
    public boolean matchesClass(String name) {
        return matchesUpTo('$', name);
    }

    /** Whether it matches the name, or a start of it that ends before a separator. */
    public boolean matchesUpTo(char separator, String name) {
        if (isExact()) {
            return matches(name);
        }
        for (int end = name.length(); end > 0; end = name.lastIndexOf(separator, end - 1)) {
            if (matches(name.substring(0, end))) {
                return true;
            }
        }
        return false;
    }
}
