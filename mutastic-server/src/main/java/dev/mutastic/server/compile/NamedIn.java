package dev.mutastic.server.compile;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the source files that a changed declaration can bear on. A file depends on a class only
 * through a chain of names: it names the class, or a class whose file does, and so on.
 */
final class NamedIn {
    private static final Pattern ESCAPE = Pattern.compile("\\\\u+(\\p{XDigit}{4})");

    private final Map<String, Path> sources;
    private final Function<Path, String> text;
    private final Function<String, Set<String>> declaredBy;
    private final Map<String, Set<String>> words = new HashMap<>();

    /**
     * @param declaredBy gives the names of the top-level classes of one of the sources
     */
    NamedIn(
            Map<String, Path> sources,
            Function<Path, String> text,
            Function<String, Set<String>> declaredBy) {
        this.sources = sources;
        this.text = text;
        this.declaredBy = declaredBy;
    }

    /**
     * @param names of top-level classes; those that the found files declare are added
     */
    Set<String> dependents(Set<String> names) {
        Set<String> found = new TreeSet<>();
        for (boolean grew = !names.isEmpty(); grew; ) {
            grew = false;
            for (Map.Entry<String, Path> source : sources.entrySet()) {
                String name = source.getKey();
                if (!found.contains(name)
                        && !Collections.disjoint(
                                words.computeIfAbsent(name, unused -> wordsOf(source.getValue())),
                                names)) {
                    found.add(name);
                    grew |= names.addAll(declaredBy.apply(name));
                }
            }
        }
        return found;
    }

    /** Also those in comments and strings. A dollar sign ends one, as it does a class's stem. */
    private Set<String> wordsOf(Path file) {
        String plain =
                ESCAPE.matcher(text.apply(file))
                        .replaceAll(
                                escape ->
                                        Matcher.quoteReplacement(
                                                Character.toString(
                                                        Integer.parseInt(escape.group(1), 16))));
        Set<String> found = new HashSet<>();
        int start = 0;
        for (int at = 0; at <= plain.length(); at++) {
            char next = at < plain.length() ? plain.charAt(at) : ' ';
            boolean inWord = Character.isJavaIdentifierPart(next) || Character.isSurrogate(next);
            if (!inWord || (next == '$' && at > start)) {
                if (at > start) {
                    found.add(plain.substring(start, at));
                }
                start = at + 1;
            }
        }
        return found;
    }
}
