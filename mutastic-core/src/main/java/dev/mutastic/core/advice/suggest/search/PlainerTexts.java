package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The scripts with one of a finding's texts, wherever it is passed, more like a person's. */
record PlainerTexts(SearchMaterial material) {
    private static final int EXAMPLES = 5;

    /** So many of the tests' texts get a part of the finding's. */
    private static final int MODELS = 2;

    private static final int MOST_PARTS = 16;
    private static final int MOST_NEW_PARTS = 2;
    private static final int MOST_PLACES = 4;
    private static final Pattern PART = Pattern.compile("(?s)\\p{L}+|\\d+|.");

    List<Script> of(Script script) {
        List<Script> found = new ArrayList<>();
        for (ScriptStep step : script.steps()) {
            for (int i = 0; i < step.arguments().size(); i++) {
                for (String text :
                        PlainerValues.textsIn(step.arguments().get(i)).limit(MODELS).toList()) {
                    for (String other : inPlaceOf(text, step, i)) {
                        found.add(
                                PlainerValues.withTexts(
                                        script, each -> each.equals(text) ? other : each));
                    }
                }
            }
        }
        return found;
    }

    private Set<String> inPlaceOf(String text, ScriptStep step, int index) {
        Set<String> examples = new LinkedHashSet<>();
        for (Corpus corpus : List.of(material.near(), material.all())) {
            TextOddness.examples(corpus, step, index).stream()
                    .limit(EXAMPLES)
                    .forEach(examples::add);
        }
        Set<String> others = new LinkedHashSet<>(examples);
        String placeholder = TextOddness.placeholder(material.types(), step, index);
        // One character may be all that the mutant needs.
        text.chars()
                .distinct()
                .filter(
                        c ->
                                !Character.isLetterOrDigit(c)
                                        || material.nearby().compared().contains(c))
                .limit(MOST_PLACES)
                .forEach(c -> others.add(Character.toString(c)));
        // A text that was taken from the code may be a pattern, with signs that match nothing.
        others.add(text.replaceAll("^[^\\p{Alnum}\\s]+|[^\\p{Alnum}\\s]+$", ""));
        others.addAll(List.of(placeholder, TextOddness.INVALID, "abc", "ABC", " ", "?"));
        TextOddness.examples(material.all(), step, index).stream()
                .sorted(Comparator.comparingLong(example -> -shared(example, text)))
                .limit(MODELS)
                .forEach(
                        example -> {
                            others.add(example.toUpperCase(Locale.ROOT));
                            others.addAll(withPartsOf(text, example));
                        });
        return others;
    }

    /** The example with one thing that only the text has: added, or for a part of its kind. */
    private static List<String> withPartsOf(String text, String example) {
        List<MatchResult> places = PART.matcher(example).results().limit(MOST_PARTS).toList();
        List<String> known = places.stream().map(MatchResult::group).toList();
        List<String> found = new ArrayList<>();
        PART.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(part -> !known.contains(part) && !part.matches("\\p{Alpha}"))
                .distinct()
                .limit(MOST_NEW_PARTS)
                .forEach(
                        part -> {
                            if (kindOf(part) == ' ') {
                                found.addAll(List.of(part + example, example + part));
                            }
                            places.stream()
                                    .filter(place -> kindOf(place.group()) == kindOf(part))
                                    .limit(MOST_PLACES)
                                    .map(
                                            place ->
                                                    example.substring(0, place.start())
                                                            + part
                                                            + example.substring(place.end()))
                                    .forEach(found::add);
                        });
        return found;
    }

    private static long shared(String example, String text) {
        return PART.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .distinct()
                .filter(example.toLowerCase(Locale.ROOT)::contains)
                .mapToLong(String::length)
                .sum();
    }

    private static char kindOf(String part) {
        char first = part.charAt(0);
        return Character.isLetter(first) ? 'a' : Character.isDigit(first) ? '1' : ' ';
    }
}
