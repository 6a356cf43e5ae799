package dev.mutastic.worker.protocol;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The patterns of a Gradle test filter. Each stands for a class, or a class, a dot and a method,
 * with {@code *} for any text. One that starts with a capital leaves the package out.
 */
public final class NamePatterns {
    /** One of these goes in front of each pattern. */
    public static final String INCLUDE = "+";

    public static final String COMMAND_LINE = "=";
    public static final String EXCLUDE = "!";

    /**
     * Among the patterns, this asks for the rule of Gradle 9.1 and later in {@link #runsWithin}.
     */
    public static final String METHODS_GO_OUTWARD = "^";

    private final boolean methodsGoOutward;
    private final List<One> includes;
    private final List<One> commandLine;
    private final List<One> excludes;

    public NamePatterns(List<String> marked) {
        methodsGoOutward = marked.contains(METHODS_GO_OUTWARD);
        includes = withMark(INCLUDE, marked);
        commandLine = withMark(COMMAND_LINE, marked);
        excludes = withMark(EXCLUDE, marked);
    }

    public boolean isEmpty() {
        return includes.isEmpty() && commandLine.isEmpty() && excludes.isEmpty();
    }

    /** Whether a class gets as far as the test JVM, which is decided by its name alone. */
    public boolean mayRun(String type) {
        return isIncluded(one -> one.mayMatchIn(type)) && !isExcluded(type);
    }

    /** With no method: whether the class runs whole, with no look at its tests. */
    public boolean runs(String type, @Nullable String method) {
        return isIncluded(one -> one.matches(type, method))
                && excludes.stream()
                        .noneMatch(
                                one ->
                                        one.matches(type, method)
                                                || (method == null && one.mayMatchIn(type)));
    }

    /**
     * Whether a test of the JUnit Platform runs for the sake of a class or suite that holds it.
     *
     * @param holders from the innermost outward
     */
    public boolean runsWithin(List<String> holders, @Nullable String method) {
        for (String type : holders) {
            if (runs(type, methodsGoOutward ? method : null)) {
                return true;
            } else if (methodsGoOutward && isExcluded(type)) {
                return false;
            }
        }
        return !holders.isEmpty() && runs(holders.get(0), method);
    }

    private boolean isExcluded(String type) {
        return excludes.stream().anyMatch(one -> one.matches(type, null));
    }

    private boolean isIncluded(Predicate<One> test) {
        return (includes.isEmpty() || includes.stream().anyMatch(test))
                && (commandLine.isEmpty() || commandLine.stream().anyMatch(test));
    }

    private static List<One> withMark(String mark, List<String> marked) {
        List<One> found = new ArrayList<>();
        for (String text : marked) {
            if (text.startsWith(mark)) {
                found.add(new One(text.substring(mark.length())));
            }
        }
        return found;
    }

    private static final class One {
        private final Pattern whole;
        private final boolean withoutPackage;
        private final boolean wild;

        /** What comes before the first star, or else before any parameters, split at its dots. */
        private final List<String> start;

        One(String text) {
            whole =
                    Pattern.compile(
                            Arrays.stream(text.split("\\*", -1))
                                    .map(Pattern::quote)
                                    .collect(Collectors.joining(".*")));
            withoutPackage = !text.isEmpty() && Character.isUpperCase(text.charAt(0));
            wild = text.contains("*");
            start = Arrays.asList(text.split(wild ? "\\*" : "\\[", -1)[0].split("\\.", -1));
        }

        boolean matches(String type, @Nullable String method) {
            String name = nameOf(type);
            return whole.matcher(name).matches()
                    || (method != null && whole.matcher(name + "." + method).matches());
        }

        boolean mayMatchIn(String type) {
            List<String> parts = Arrays.asList(nameOf(type).split("\\.", -1));
            // If the pattern goes one part further than the class, that part is a method.
            int last = Math.min(start.size(), parts.size()) - 1;
            if (start.size() > parts.size() + 1
                    || !start.subList(0, last).equals(parts.subList(0, last))) {
                return false;
            }
            String wanted = start.get(last);
            String part = parts.get(last);
            return part.equals(wanted)
                    || part.equals(wanted.split("\\$", -1)[0])
                    || (wild && last == start.size() - 1 && part.startsWith(wanted));
        }

        private String nameOf(String type) {
            return withoutPackage ? type.substring(type.lastIndexOf('.') + 1) : type;
        }
    }
}
