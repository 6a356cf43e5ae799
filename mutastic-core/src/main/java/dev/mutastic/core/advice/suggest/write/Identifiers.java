package dev.mutastic.core.advice.suggest.write;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Makes identifiers of other identifiers. */
final class Identifiers {
    private static final Set<String> KOTLIN_KEYWORDS =
            Set.of("as", "fun", "in", "is", "object", "typealias", "typeof", "val", "var", "when");

    private Identifiers() {}

    /** {@code BIG_ORDER} and {@code bigOrder} both give {@code BigOrder}. */
    static String camel(String name) {
        boolean shouted = name.equals(name.toUpperCase(Locale.ROOT));
        return Arrays.stream(name.split("[^A-Za-z0-9]+"))
                .map(word -> upperFirst(shouted ? word.toLowerCase(Locale.ROOT) : word))
                .collect(Collectors.joining());
    }

    static String upperFirst(String word) {
        return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    /** {@code CSVFormat} gives {@code csvFormat}. */
    static String lowerFirst(String word) {
        int capitals = 0;
        while (capitals < word.length() && Character.isUpperCase(word.charAt(capitals))) {
            capitals++;
        }
        int end =
                capitals > 1
                                && capitals < word.length()
                                && !Character.isDigit(word.charAt(capitals))
                        ? capitals - 1
                        : capitals;
        return word.substring(0, end).toLowerCase(Locale.ROOT) + word.substring(end);
    }

    /** Whether both languages take it as the name of a variable. */
    static boolean isFree(String name) {
        return SourceVersion.isName(name) && !KOTLIN_KEYWORDS.contains(name);
    }

    static String quotedIfKotlinKeyword(String name) {
        return KOTLIN_KEYWORDS.contains(name) || !SourceVersion.isIdentifier(name)
                ? "`" + name + "`"
                : name;
    }

    /** {@code BIG_ORDER} and {@code bigOrder} both give {@code big order}. */
    static String words(String name) {
        return name.replaceAll("(?<=[a-z\\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^\\p{L}\\d]+", " ")
                .strip()
                .replaceAll(" +", " ")
                .toLowerCase(Locale.ROOT);
    }

    static boolean isJavaName(String name) {
        return SourceVersion.isName(name);
    }
}
