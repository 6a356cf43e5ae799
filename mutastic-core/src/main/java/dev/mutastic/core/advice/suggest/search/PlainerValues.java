package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Literals that a person would sooner write than a given one. */
final class PlainerValues {
    private static final String ALPHABET = "abcdefghijklmnopqrstuvwxyz";
    private static final Pattern PART = Pattern.compile("(?s)\\p{L}+|\\d+|.");
    private static final int MOST_PARTS = 12;

    private PlainerValues() {}

    static List<Value> of(Value value) {
        if (!(value instanceof Literal literal)) {
            // A long array would take many rounds to shrink by one element.
            List<Value> all = Scripts.elements(value);
            int half = all.size() / 4 * 2;
            Stream<List<Value>> alone =
                    all.stream()
                            .filter(each -> value instanceof Value.ArrayOf)
                            .distinct()
                            .limit(MOST_PARTS)
                            .map(List::of);
            Stream<List<Value>> fewer =
                    half == 0
                            ? Stream.of()
                            : Stream.concat(
                                    Stream.of(all.subList(0, half), all.subList(half, all.size())),
                                    alone);
            return Stream.concat(fewer, Stream.of(counted(all)))
                    .map(some -> some.equals(all) ? value : Scripts.withElements(value, some))
                    .toList();
        } else if (literal.value() instanceof Boolean flag) {
            return List.of(new Literal(!flag));
        } else if (literal.value() instanceof String text) {
            return texts(text).<Value>map(Literal::new).toList();
        }
        Stream<Number> numbers =
                literal.value() instanceof Number number
                        ? Stream.concat(Stream.of(3, 4, 5, -1), rounded(number))
                        : Stream.of((int) 'b');
        return numbers.<Value>map(each -> Numbers.as(Numbers.typeOf(literal), each)).toList();
    }

    /**
     * The script with the characters of its texts renamed to a, b, c and so on. What is equal stays
     * equal, which is all that code that compares texts looks at.
     */
    static Script relettered(Script script, IntPredicate renamed) {
        Map<Integer, Integer> letters = new HashMap<>();
        IntUnaryOperator letter =
                c ->
                        renamed.test(c)
                                ? letters.computeIfAbsent(
                                        c, key -> 'a' + letters.size() % ALPHABET.length())
                                : c;
        return withTexts(
                script,
                text ->
                        text.chars()
                                .map(letter)
                                .mapToObj(Character::toString)
                                .collect(Collectors.joining()));
    }

    /** The script with 1, 2, 3 and so on for the numbers that one step is given. */
    static Script counting(Script script, int step) {
        ScriptStep call = script.steps().get(step);
        ScriptStep counted =
                new ScriptStep(
                        call.owner(),
                        call.name(),
                        call.descriptor(),
                        call.receiver(),
                        counted(call.arguments()));
        return new Script(Scripts.with(script.steps(), step, counted), script.origin());
    }

    private static List<Value> counted(List<Value> values) {
        List<Value> counted = new ArrayList<>();
        int next = 1;
        for (Value value : values) {
            counted.add(
                    value instanceof Literal literal && literal.value() instanceof Number
                            ? Numbers.as(Numbers.typeOf(literal), next++)
                            : value);
        }
        return counted;
    }

    /** The script with each of its texts changed. */
    static Script withTexts(Script script, UnaryOperator<String> change) {
        UnaryOperator<Value> ofText =
                value ->
                        value instanceof Literal literal && literal.value() instanceof String text
                                ? new Literal(change.apply(text))
                                : value;
        return new Script(
                script.steps().stream().map(step -> Scripts.mapLeaves(step, ofText)).toList(),
                script.origin());
    }

    private static Stream<Number> rounded(Number number) {
        if (!Double.isFinite(number.doubleValue())) {
            return Stream.of(0.5);
        }
        BigDecimal exact = new BigDecimal(number.toString());
        Stream<Number> shorter =
                Stream.of(1, 2, 4).map(digits -> exact.round(new MathContext(digits)));
        return number instanceof Double || number instanceof Float
                ? Stream.concat(shorter, Stream.of(0.5, 1.5, 0.1, 0.001))
                : shorter;
    }

    private static Stream<String> texts(String text) {
        Stream<String> parts =
                PART.matcher(text)
                        .results()
                        .limit(MOST_PARTS)
                        .flatMap(
                                part ->
                                        inPlaceOf(part.group())
                                                .map(
                                                        plain ->
                                                                text.substring(0, part.start())
                                                                        + plain
                                                                        + text.substring(
                                                                                part.end())));
        return Stream.concat(Stream.of("a".repeat(text.length()), inOrder(text.length())), parts);
    }

    private static Stream<String> inPlaceOf(String part) {
        if (Character.isDigit(part.charAt(0))) {
            return Stream.of("1", "2");
        }
        String letters = inOrder(part.length());
        return Character.isUpperCase(part.charAt(0))
                ? Stream.of(letters, letters.toUpperCase(Locale.ROOT), "A")
                : Stream.of(letters, "a");
    }

    private static String inOrder(int length) {
        return ALPHABET.repeat(length / ALPHABET.length() + 1).substring(0, length);
    }

    /** Whether it is a text or an array that has one element, many times over. */
    static boolean isUniform(Value value) {
        return value instanceof Literal literal
                ? literal.value().toString().chars().distinct().count() == 1
                : Scripts.elements(value).stream().distinct().count() == 1;
    }

    /** Texts or arrays of this kind that have nothing to them but their length. */
    static Stream<Value> filled(Value like, int length) {
        Stream<String> texts =
                like instanceof Value.ArrayOf
                        ? Stream.of("\0".repeat(length), inOrder(length))
                        : Stream.of("a".repeat(length));
        return texts.filter(text -> TextInputs.textOf(like).isPresent())
                .map(text -> TextInputs.like(like, text));
    }

    /** The value if it is a text, or those among its elements. */
    static Stream<String> textsIn(Value value) {
        return value instanceof Literal literal && literal.value() instanceof String text
                ? Stream.of(text)
                : Scripts.elements(value).stream().flatMap(PlainerValues::textsIn);
    }
}
