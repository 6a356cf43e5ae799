package dev.mutastic.core.advice.suggest.write;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a Java or Kotlin file imports, static or not.
 *
 * @param single the full names that each simple name stands for
 * @param onDemand the packages and classes before a {@code .*}
 */
record Imports(Map<String, List<String>> single, List<String> onDemand) {
    private static final Pattern IMPORT =
            Pattern.compile(
                    "\\bimport\\s+(?:static\\s+)?([\\p{L}\\d_$.]+?)\\.([\\p{L}\\d_$]+|\\*)"
                            + "(?:[ \\t]+as\\s+(\\w+))?(?![\\p{L}\\d_$.])");

    /** Reads code that has no comments or literals left in it. */
    static Imports of(String code) {
        Map<String, List<String>> single = new HashMap<>();
        List<String> onDemand = new ArrayList<>();
        for (Matcher found = IMPORT.matcher(code); found.find(); ) {
            if (found.group(2).equals("*")) {
                onDemand.add(found.group(1));
            } else {
                String simple = Objects.requireNonNullElse(found.group(3), found.group(2));
                single.computeIfAbsent(simple, key -> new ArrayList<>())
                        .add(found.group(1) + "." + found.group(2));
            }
        }
        return new Imports(single, onDemand);
    }

    /** Whether the simple name stands for this member of a class or a package. */
    boolean gives(String owner, String name) {
        List<String> named = single.get(name);
        return named == null ? onDemand.contains(owner) : named.contains(owner + "." + name);
    }

    boolean mentions(String prefix) {
        return Stream.concat(single.values().stream().flatMap(List::stream), onDemand.stream())
                .anyMatch(each -> each.startsWith(prefix));
    }
}
