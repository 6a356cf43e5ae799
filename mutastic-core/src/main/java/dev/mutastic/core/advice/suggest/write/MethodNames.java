package dev.mutastic.core.advice.suggest.write;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives each test that is written for one class a name that no other has. Threads may share it. */
final class MethodNames {
    /** A name, and the words that it was made from. */
    record Named(String name, Behaviour behaviour) {}

    /** A method that is called, a class that is made, a constant, a word in a text, or a number. */
    private static final Pattern DETAIL =
            Pattern.compile(
                    "(?<=\\.)(?!assert)[a-z]\\w+(?=\\()|(?<=new )[A-Z]\\w+|\\b[A-Z][A-Z_]{2,}\\b|(?<=\")\\p{Alpha}{2,12}\\b|(?<![\\w.])-?\\d{1,6}(?=(\\.0)?[,)}L])");

    private final NameStyle style;
    private final Predicate<String> inClass;
    private final Map<String, Named> byCode = new HashMap<>();

    /** Those of tests that stand by in case another fails its proof. Few are ever offered. */
    private final Map<String, Named> standingBy = new HashMap<>();

    MethodNames(NameStyle style, Predicate<String> inClass) {
        this.style = style;
        this.inClass = inClass;
    }

    /**
     * The first that is free. The same code always gets the same name.
     *
     * @param ways of saying what the test shows, each fuller than the one before
     */
    Named choose(String code, List<Behaviour> ways) {
        return choose(code, ways, false);
    }

    /** A test that only stands by keeps no name from one that does not. */
    synchronized Named choose(String code, List<Behaviour> ways, boolean standsBy) {
        Named named = byCode.getOrDefault(code, standsBy ? standingBy.get(code) : null);
        List<Behaviour> all = named == null ? withDetails(code, ways) : ways;
        Behaviour way = ways.get(0);
        for (int next = 1; named == null; next++) {
            String name = style.name(way);
            if (isFree(name, byCode) && (!standsBy || isFree(name, standingBy))) {
                named = new Named(name, way);
                (standsBy ? standingBy : byCode).put(code, named);
            }
            way =
                    next < all.size()
                            ? all.get(next)
                            : ways.get(0).and(String.valueOf(next - all.size() + 2));
        }
        return named;
    }

    /** The ways, then the first with each word of the code that the test of that name lacks. */
    private List<Behaviour> withDetails(String code, List<Behaviour> ways) {
        Behaviour first = ways.get(0);
        String name = style.name(first);
        Set<String> known =
                byCode.entrySet().stream()
                        .filter(each -> each.getValue().name().equals(name))
                        .flatMap(each -> details(each.getKey()))
                        .collect(Collectors.toSet());
        return Stream.concat(
                        ways.stream(),
                        details(code)
                                .filter(
                                        words ->
                                                !known.contains(words)
                                                        && !ValueWords.isFiller(words)
                                                        && !Identifiers.words(name).contains(words))
                                .map(words -> first.and("with " + words)))
                .toList();
    }

    private static Stream<String> details(String code) {
        return DETAIL.matcher(code)
                .results()
                .map(MatchResult::group)
                .map(
                        word ->
                                word.matches("-?\\d+")
                                        ? "value " + word.replace("-", "minus ")
                                        : Identifiers.words(
                                                word.replaceFirst("^(get|set)(?=[A-Z])", "")));
    }

    private boolean isFree(String name, Map<String, Named> given) {
        return given.values().stream().noneMatch(other -> other.name().equals(name))
                && !inClass.test(name);
    }
}
