package dev.mutastic.core.advice.suggest.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Changes to one part of a text, which leave the rest of its form as it is. Code that parses a text
 * gets to the mutant only with one that is nearly valid.
 */
final class TextEdits {
    private static final Pattern WORD = Pattern.compile("\\p{L}+");
    private static final Pattern FIELD = Pattern.compile("[^\\s,;:=|()\\[\\]{}<>\"]+");
    private static final Pattern RUN = Pattern.compile("[\\p{L}\\d]+");
    private static final int MOST_PARTS = 12;
    private static final int MOST_RESIZED = 3;
    private static final int MOST_PLACES = 2;
    private static final int MOST_KEYWORDS = 8;

    private TextEdits() {}

    /**
     * For a text that reaches the mutant: those that the mutated call or condition may tell apart.
     */
    static List<String> telling(String text, NearbyConstants nearby) {
        String call = nearby.call();
        List<String> found = new ArrayList<>();
        if (call.contains("Case")) {
            nearby.needles()
                    .forEach(
                            needle ->
                                    found.add(
                                            text.replace(
                                                    needle, InventedLiterals.flipCase(needle))));
            nearby.needles().forEach(needle -> found.add(InventedLiterals.flipCase(needle)));
            nearby.keywords()
                    .forEach(
                            word -> found.add(text.replace(word, InventedLiterals.flipCase(word))));
            found.addAll(eachPart(text, WORD, InventedLiterals::flipCase));
        } else if (call.matches("trim.*|strip.*|(?i).*skip.*(space|blank).*")) {
            found.addAll(List.of(text + " ", " " + text));
            found.addAll(eachPart(text, FIELD, part -> " " + part + " "));
        } else {
            nearby.needles().forEach(needle -> found.addAll(around(text, needle)));
            for (int limit : nearby.lengthLimits()) {
                found.addAll(withPartResized(text, length -> limit));
                found.addAll(withPartResized(text, length -> limit + 1));
            }
        }
        found.removeIf(text::equals);
        return found;
    }

    /** With so many of its parts fewer, or with the last one so much more often. */
    static List<String> withPartsMoved(String text, long by) {
        List<MatchResult> parts = FIELD.matcher(text).results().toList();
        if (parts.size() < 2 || by <= -parts.size() || by > MOST_PARTS) {
            return List.of();
        }
        int end = parts.get(parts.size() - 1).end();
        String kept =
                by < 0
                        ? text.substring(0, parts.get(parts.size() - 1 + (int) by).end())
                        : text.substring(0, end)
                                + text.substring(parts.get(parts.size() - 2).end(), end)
                                        .repeat((int) by);
        return List.of(kept + text.substring(end));
    }

    /**
     * With one of its first and last words or numbers made so long, by repeating its last
     * character.
     */
    static List<String> withPartResized(String text, IntUnaryOperator length) {
        return eachPart(
                        text,
                        RUN,
                        part -> NearbyScripts.resized(part, length.applyAsInt(part.length())))
                .stream()
                .limit(MOST_RESIZED)
                .toList();
    }

    /** With the needle twice, at the start of the text or of its part, at the end, or gone. */
    private static List<String> around(String text, String needle) {
        int at = text.indexOf(needle);
        if (at < 0) {
            List<String> found = new ArrayList<>(List.of(needle + text, text + needle));
            found.addAll(
                    eachPart(text, FIELD, part -> part.substring(0, part.length() - 1) + needle));
            return found;
        }
        List<String> found = new ArrayList<>(List.of(text + needle + "a", "a" + text, text + "a"));
        for (int left = MOST_PLACES;
                left > 0 && at >= 0;
                left--, at = text.indexOf(needle, at + 1)) {
            String before = text.substring(0, at);
            String after = text.substring(at + needle.length());
            found.addAll(
                    List.of(
                            before + needle + "1" + needle + after,
                            before.replaceFirst("\\p{Alnum}+\\z", "") + needle + after,
                            needle + after,
                            before + needle,
                            before + after + needle));
        }
        return found;
    }

    /**
     * With a word or a first sign that the mutated method knows changed to another that it knows,
     * or with one of its separators.
     */
    static List<String> branching(String text, NearbyConstants nearby) {
        List<String> keywords = nearby.keywords();
        List<String> found = new ArrayList<>();
        String lower = text.toLowerCase(Locale.ROOT);
        keywords.stream()
                .filter(word -> word.length() > 1 && lower.length() == text.length())
                .filter(word -> lower.contains(word.toLowerCase(Locale.ROOT)))
                .limit(2)
                .forEach(
                        word -> {
                            int at = lower.indexOf(word.toLowerCase(Locale.ROOT));
                            others(keywords, word)
                                    .forEach(
                                            other ->
                                                    found.add(
                                                            text.substring(0, at)
                                                                    + other
                                                                    + text.substring(
                                                                            at + word.length())));
                        });
        keywords.stream()
                .filter(
                        word ->
                                word.length() > 1
                                        && !text.contains(word)
                                        && !WORD.matcher(word).find())
                .limit(2)
                .forEach(sign -> found.add(text + sign + "a"));
        if (text.length() > 1 && keywords.contains(text.substring(0, 1))) {
            others(keywords, text.substring(0, 1))
                    .forEach(other -> found.add(other + text.substring(1)));
        }
        return found;
    }

    private static Stream<String> others(List<String> keywords, String word) {
        return keywords.stream()
                .filter(
                        other ->
                                !other.equals(word)
                                        && (other.length() == 1) == (word.length() == 1))
                .limit(MOST_KEYWORDS);
    }

    private static List<String> eachPart(String text, Pattern parts, UnaryOperator<String> change) {
        List<MatchResult> all = parts.matcher(text).results().toList();
        List<String> found = new ArrayList<>();
        // From both ends, as a long text has most of what is alike in its middle.
        for (int i = 0; i < Math.min(all.size(), MOST_PARTS); i++) {
            MatchResult part = all.get(i % 2 == 0 ? all.size() - 1 - i / 2 : i / 2);
            found.add(
                    text.substring(0, part.start())
                            + change.apply(part.group())
                            + text.substring(part.end()));
        }
        return found;
    }
}
