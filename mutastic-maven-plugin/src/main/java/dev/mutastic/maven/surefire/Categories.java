package dev.mutastic.maven.surefire;

import dev.mutastic.core.mutants.bytecode.Supertypes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Rewrites an expression over JUnit 4 categories as one over tags. The vintage engine tags a test
 * with the names of its categories, while Surefire's JUnit 4 provider also matches their subtypes.
 */
final class Categories {
    private static final Pattern WORD = Pattern.compile("[\\p{javaJavaIdentifierPart}.]+");

    private Categories() {}

    static String asTags(String expression, List<Path> roots) {
        Map<String, List<String>> subtypes = directSubtypes(roots);
        return WORD.matcher(expression.replace("&&", "&").replace("||", "|").replace(',', '|'))
                .replaceAll(word -> Matcher.quoteReplacement(translate(word.group(), subtypes)));
    }

    private static String translate(String word, Map<String, List<String>> subtypes) {
        return switch (word.toUpperCase(Locale.ROOT)) {
            case "AND" -> "&";
            case "OR" -> "|";
            case "NOT" -> "!";
            default ->
                    withSubtypes(word.replaceFirst("\\.class$", ""), subtypes)
                            .distinct()
                            .collect(Collectors.joining(" | ", "(", ")"));
        };
    }

    private static Stream<String> withSubtypes(String type, Map<String, List<String>> subtypes) {
        return Stream.concat(
                Stream.of(type),
                subtypes.getOrDefault(type, List.of()).stream()
                        .flatMap(subtype -> withSubtypes(subtype, subtypes)));
    }

    private static Map<String, List<String>> directSubtypes(List<Path> roots) {
        Map<String, List<String>> subtypes = new HashMap<>();
        for (Path root : roots.stream().filter(Files::isDirectory).toList()) {
            for (String file : ClassFiles.in(root)) {
                Supertypes.of(root.resolve(file))
                        .forEach(
                                parent ->
                                        subtypes.computeIfAbsent(parent, key -> new ArrayList<>())
                                                .add(ClassFiles.binaryName(file)));
            }
        }
        return subtypes;
    }
}
