package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The scripts that may bring the operands of a mutated comparison together. */
final class ClosingScripts {
    private static final int MOST_PLACES = 4;

    private ClosingScripts() {}

    /** With one value moved by what the operands of the mutated comparison were apart. */
    static List<Script> closing(Script script, long gap) {
        return NearbyScripts.changing(script, value -> moved(value, gap));
    }

    /**
     * With one number at the constant that was compared, if it is just so far from that. Such a
     * number is likely the other operand, wherever it is in a long text or among many bytes.
     */
    static List<Script> atConstant(Script script, long gap, NearbyConstants nearby) {
        List<Long> constants =
                nearby.compared().stream()
                        .filter(each -> each instanceof Integer || each instanceof Long)
                        .map(each -> ((Number) each).longValue())
                        .toList();
        return TextInputs.edited(
                script,
                text ->
                        constants.stream()
                                .flatMap(
                                        constant ->
                                                LongStream.of(constant + gap, constant - gap)
                                                        .boxed()
                                                        .flatMap(
                                                                operand ->
                                                                        replaced(
                                                                                text, operand,
                                                                                constant)))
                                .toList());
    }

    /** With the number changed, at one of the places where it is written or is a character. */
    private static Stream<String> replaced(String text, long old, long fresh) {
        Stream<String> written =
                NearbyScripts.DIGITS
                        .matcher(text)
                        .results()
                        .filter(number -> number.group().equals(Long.toString(old)))
                        .map(
                                number ->
                                        text.substring(0, number.start())
                                                + fresh
                                                + text.substring(number.end()));
        Stream<String> coded =
                IntStream.range(0, text.length())
                        .filter(
                                at ->
                                        text.charAt(at) == old
                                                && fresh >= 0
                                                && fresh < Character.MIN_SURROGATE)
                        .mapToObj(
                                at ->
                                        text.substring(0, at)
                                                + (char) fresh
                                                + text.substring(at + 1));
        return Stream.concat(written, coded).limit(MOST_PLACES);
    }

    /** With one number changed so that two that the mutant compared may come out equal. */
    static List<Script> meeting(Script script, Number left, Number right) {
        if (left instanceof Long && right instanceof Long) {
            return closing(script, left.longValue() - right.longValue());
        }
        double one = left.doubleValue();
        double other = right.doubleValue();
        return NearbyScripts.changing(
                script,
                value -> {
                    Number number = Numbers.in(value);
                    if (number == null || !(value instanceof Literal literal)) {
                        return List.of();
                    }
                    double own = number.doubleValue();
                    // A difference may be rounded, so a number that was itself compared becomes the
                    // other.
                    DoubleStream moved =
                            Math.abs(own) == Math.abs(one)
                                    ? DoubleStream.of(other, -other)
                                    : Math.abs(own) == Math.abs(other)
                                            ? DoubleStream.of(one, -one)
                                            : DoubleStream.of(
                                                    own + one - other,
                                                    own - one + other,
                                                    own * one / other,
                                                    own * other / one);
                    return moved.filter(Double::isFinite)
                            .<Value>mapToObj(each -> Numbers.as(Numbers.typeOf(literal), each))
                            .toList();
                });
    }

    /** A number, or the size, a number or a character of a text, moved so far either way. */
    static List<Value> moved(Value value, long gap) {
        List<Value> found = new ArrayList<>();
        for (long by : new long[] {-gap, gap}) {
            Number number = Numbers.in(value);
            int length = Math.abs(by) > InventedLiterals.LONGEST ? -1 : (int) by;
            if (number != null && value instanceof Literal literal) {
                found.add(Numbers.as(Numbers.typeOf(literal), number.longValue() + by));
            } else if (value instanceof Literal literal && literal.value() instanceof String text) {
                NearbyScripts.ofLength(text, text.length() + length)
                        .forEach(each -> found.add(new Literal(each)));
                movedWithin(text, by).forEach(each -> found.add(new Literal(each)));
            } else if (Scripts.isGroup(value)) {
                TextInputs.textOf(value)
                        .filter(text -> text.length() > 1 && isWritten(text))
                        .stream()
                        .flatMap(text -> movedWithin(text, by).stream())
                        .forEach(each -> found.add(TextInputs.like(value, each)));
                found.addAll(
                        NearbyScripts.atEdges(
                                value, Set.of(), List.of(Scripts.elements(value).size() + length)));
            }
        }
        return found;
    }

    /** Whether bytes are words and numbers, and no binary data. */
    private static boolean isWritten(String bytes) {
        return 2 * bytes.chars().filter(Character::isLetterOrDigit).count() > bytes.length();
    }

    private static List<String> movedWithin(String text, long by) {
        List<String> found = new ArrayList<>(TextEdits.withPartsMoved(text, by));
        if (Math.abs(by) <= InventedLiterals.LONGEST) {
            found.addAll(TextEdits.withPartResized(text, length -> length + (int) by));
        }
        NearbyScripts.DIGITS
                .matcher(text)
                .results()
                .filter(number -> number.group().length() < 10)
                .limit(NearbyScripts.MOST_NUMBERS_IN_TEXT + 1L)
                .forEach(
                        number ->
                                found.add(
                                        text.substring(0, number.start())
                                                + (Long.parseLong(number.group()) + by)
                                                + text.substring(number.end())));
        for (int at : text.isEmpty() ? new int[0] : new int[] {0, text.length() - 1}) {
            long code = text.charAt(at) + by;
            if (code >= 0 && code < Character.MIN_SURROGATE) {
                found.add(text.substring(0, at) + (char) code + text.substring(at + 1));
            }
        }
        return found;
    }
}
