package dev.mutastic.events;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.mutastic.events.model.Span;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a mutant is.
 *
 * @param file relative to the project, with forward slashes
 * @param className the binary name
 * @param method the name and descriptor: {@code discount(I)I}
 * @param span the source that changes, where that is known for sure
 * @param classInSource the class's name without its package, only if that has a {@code $}, which in
 *     the binary name looks like the mark of a nested class
 */
public record Location(
        String file,
        int line,
        @JsonProperty("class") String className,
        String method,
        @Nullable Span span,
        @Nullable String classInSource) {
    private static final Pattern JAVA_LAMBDA = Pattern.compile("lambda\\$(.+?)(\\$[0-9a-f]+)+");
    private static final Pattern KOTLIN_LAMBDA = Pattern.compile("(.+?)\\$lambda[$-].*");
    private static final Pattern CLASS_NUMBER = Pattern.compile("\\$[0-9]+(?=\\$|$)");
    private static final Pattern NESTING = Pattern.compile("(?<=.)\\$[0-9]*");

    public Location {
        Objects.requireNonNull(file, "file");
        Objects.requireNonNull(className, "class");
        Objects.requireNonNull(method, "method");
        classInSource = classInSource != null && classInSource.contains("$") ? classInSource : null;
    }

    public Location(String file, int line, String className, String method, @Nullable Span span) {
        this(file, line, className, method, span, null);
    }

    public Location withFile(String other) {
        return new Location(other, line, className, method, span, classInSource);
    }

    /** The method as people would name it: {@code Pricing.discount}, {@code a lambda in ...}. */
    public String methodInWords() {
        String written = writtenMethod();
        return (written.equals(methodName()) ? "" : "a lambda in ") + inWords(written);
    }

    /** The method's bare name; for a lambda, that of the method it is written in. */
    public String writtenMethod() {
        String name = methodName();
        for (Pattern lambda : List.of(JAVA_LAMBDA, KOTLIN_LAMBDA)) {
            Matcher matcher = lambda.matcher(name);
            if (matcher.matches()) {
                return matcher.group(1);
            }
        }
        return name;
    }

    private String methodName() {
        int descriptor = method.lastIndexOf('(');
        return descriptor < 0 ? method : method.substring(0, descriptor);
    }

    private String inWords(String name) {
        String simple = className.substring(className.lastIndexOf('.') + 1);
        String named = CLASS_NUMBER.matcher(simple).replaceAll(".(anonymous)");
        String type =
                classInSource != null ? classInSource : NESTING.matcher(named).replaceAll(".");
        return switch (name) {
            case "<init>", "new" -> "the constructor of " + type;
            case "<clinit>", "static" -> "the static initialiser of " + type;
            case "null" -> type; // What javac 8 calls the home of a lambda inside a lambda.
            default -> type + "." + name;
        };
    }

    /** Where its span starts, to order the mutants of a line by; 0 if it has none. */
    public int column() {
        return span == null ? 0 : span.start().column();
    }
}
