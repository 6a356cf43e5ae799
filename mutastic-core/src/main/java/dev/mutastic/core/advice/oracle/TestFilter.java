package dev.mutastic.core.advice.oracle;

import dev.mutastic.events.model.Glob;
import dev.mutastic.worker.protocol.DirectSettings;
import dev.mutastic.worker.protocol.NamePatterns;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The build's choice among the methods of its test classes. A setting that is too intricate to be
 * read here leaves no test out.
 */
record TestFilter(List<String> methodPatterns, Map<String, String> properties) {
    boolean takes(String className, String method, TestAnnotations marks) {
        List<String> groups =
                Stream.of(
                                marks.values("Tag", "value"),
                                marks.values("Category", "value"),
                                marks.values("Test", "groups"))
                        .flatMap(List::stream)
                        .toList();
        List<String> wanted = groupsIn("groups");
        return (wanted.isEmpty() || wanted.stream().anyMatch(groups::contains))
                && groupsIn("excludegroups").stream().noneMatch(groups::contains)
                && (new DirectSettings(properties).isDirect()
                        ? isNamedDirectly(className, method)
                        : isNamed(className, method));
    }

    /** A nested class's method also goes by the name of the class around it. */
    private boolean isNamedDirectly(String className, String method) {
        return new NamePatterns(methodPatterns)
                .runsWithin(List.of(className, className.split("\\$", -1)[0]), method);
    }

    private boolean isNamed(String className, String method) {
        List<String> includes =
                methodPatterns.stream().filter(pattern -> !pattern.startsWith("!")).toList();
        return (includes.isEmpty()
                        || includes.stream()
                                .anyMatch(
                                        pattern ->
                                                pattern.contains("%regex")
                                                        || matches(pattern, className, method)))
                && methodPatterns.stream()
                        .noneMatch(
                                pattern ->
                                        pattern.startsWith("!")
                                                && matches(
                                                        pattern.substring(1), className, method));
    }

    private List<String> groupsIn(String key) {
        String text = properties.getOrDefault(key, "").strip();
        return text.matches("[\\w.$,|\\s-]+") ? List.of(text.split("\\s*[,|]+\\s*")) : List.of();
    }

    private static boolean matches(String pattern, String className, String method) {
        String[] parts = pattern.split("#", 2);
        String type =
                parts[0].replaceFirst("\\.(java|class|\\*)$", "")
                        .replace("**/", "")
                        .replace('/', '.');
        return (type.isBlank()
                        || Glob.classFilter(List.of(type, "*." + type), List.of()).test(className))
                && (parts.length == 1
                        || Glob.all(List.of(parts[1].replaceAll("\\[.*?]", "").split("\\+")))
                                .stream()
                                .anyMatch(glob -> glob.matches(method)));
    }
}
