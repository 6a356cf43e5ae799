package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/**
 * Invents numbers, characters and strings from nearby constants and from a script's other values.
 */
final class InventedLiterals {
    static final int LONGEST = 1100;

    private static final List<Number> NUMBERS = List.of(0, 1, 2, 3, -1, -2, 10, 20, 100, 1000);
    private static final List<Number> REALS =
            List.of(0.5, -0.5, 1.5, 2.25, 0.125, -0.0, Double.NaN, Double.POSITIVE_INFINITY);
    private static final List<String> STRINGS =
            List.of("a", "b", "ab", "abc", "", " ", "A", "1", "12", "1.5", "-1", "one two three");
    private static final String CHARACTERS = "aabzAZ0019  \n\t-.,:;/=_@#%+*?!\"'\\[]()<>&\u00e9";
    private static final Pattern TOKEN = Pattern.compile("\\d+|\\p{L}+");

    private final SeededChoices choices;
    private final NearbyConstants nearby;
    private final List<String> recorded;

    InventedLiterals(SeededChoices choices, NearbyConstants nearby, List<String> recorded) {
        this.choices = choices;
        this.nearby = nearby;
        this.recorded = recorded;
    }

    Literal primitive(Type type, List<ScriptStep> context) {
        return switch (type.getSort()) {
            case Type.BOOLEAN -> new Literal(choices.percent(50));
            case Type.CHAR -> new Literal(character());
            case Type.FLOAT, Type.DOUBLE ->
                    Numbers.as(type, choices.percent(30) ? choices.pick(REALS) : number(context));
            default -> Numbers.as(type, number(context));
        };
    }

    Number number(List<ScriptStep> context) {
        return switch (choices.below(6)) {
            case 0, 1 -> near(choices.pick(nearby.numbers(), 1));
            case 2 -> near(choices.pick(Numbers.usedIn(context), 1));
            case 3 -> choices.below(choices.percent(70) ? 13 : 50);
            default -> choices.pick(NUMBERS);
        };
    }

    private Number near(Number number) {
        return choices.pickEarly(Numbers.around(number));
    }

    private char character() {
        int code = choices.pick(nearby.numbers(), 0).intValue();
        if (choices.percent(50) && code >= '\t' && code < Character.MIN_SURROGATE) {
            return (char) near(code).intValue();
        }
        return choices.percent(20)
                ? (char) (' ' + choices.below(95))
                : CHARACTERS.charAt(choices.below(CHARACTERS.length()));
    }

    String string(List<ScriptStep> context) {
        return switch (choices.below(8)) {
            case 0, 1 -> choices.pick(recorded, "abc");
            case 2 -> choices.pick(Scripts.literals(context, String.class), "a");
            case 3 -> choices.pick(nearby.strings(), "a");
            case 4 -> piece(context) + piece(context) + (choices.percent(50) ? piece(context) : "");
            case 5 -> ofFewCharacters();
            default -> choices.pick(STRINGS);
        };
    }

    /** Repeats and matches, which code on texts turns on, are likely only among few characters. */
    private String ofFewCharacters() {
        String signs =
                nearby.keywords().stream()
                        .filter(word -> word.length() == 1)
                        .collect(Collectors.joining());
        // A parser's rare cases are short texts of its own signs, such as "1e" or ".0".
        boolean parsed = !signs.isEmpty() && choices.percent(60);
        String few =
                parsed
                        ? signs + "1".repeat(1 + signs.length() / 3) + "0"
                        : choices.percent(50) ? "abc" : "ab " + character();
        StringBuilder text = new StringBuilder();
        for (int left = 1 + choices.below(parsed ? 5 : 9); left > 0; left--) {
            text.append(few.charAt(choices.below(few.length())));
        }
        return text.toString();
    }

    private String piece(List<ScriptStep> context) {
        return switch (choices.below(6)) {
            case 0, 1 -> choices.pick(nearby.strings(), "a");
            case 2 -> choices.pick(Scripts.literals(context, String.class), "b");
            case 3 -> choices.pick(STRINGS);
            default -> String.valueOf(character());
        };
    }

    /** A small value of the same type, or one that is made from this. */
    Literal other(Literal literal, List<ScriptStep> context) {
        if (choices.percent(50)) {
            return vary(literal, context);
        } else if (literal.value() instanceof String) {
            return new Literal(ofFewCharacters());
        }
        return literal.value() instanceof Character
                ? primitive(Type.CHAR_TYPE, context)
                : Numbers.as(Numbers.typeOf(literal), choices.below(7));
    }

    Literal vary(Literal literal, List<ScriptStep> context) {
        if (literal.value() instanceof String text) {
            String varied = vary(text, context);
            return new Literal(varied.length() > LONGEST ? text : varied);
        }
        if (literal.value() instanceof Boolean flag) {
            return new Literal(!flag);
        }
        Number number = Numbers.in(literal);
        Type type = Numbers.typeOf(literal);
        return number != null && choices.percent(25)
                ? Numbers.as(type, choices.pick(Numbers.around(number)))
                : primitive(type, context);
    }

    private String vary(String text, List<ScriptStep> context) {
        int from = choices.below(text.length() + 1);
        int next = Math.min(from + 1, text.length());
        int to = from + choices.below(text.length() - from + 1);
        return switch (choices.below(17)) {
            case 0 -> piece(context) + text;
            case 1 -> text + piece(context);
            case 2 -> splice(text, from, from, piece(context));
            case 3 -> splice(text, from, next, String.valueOf(character()));
            case 4 -> splice(text, from, choices.percent(50) ? next : to, "");
            case 5 -> splice(text, from, from, text.substring(from, to));
            case 6 -> choices.percent(50) ? text.substring(from) : text.substring(0, from);
            case 7 -> choices.pick(List.of(" " + text, text + " ", " " + text + " ", "", " "));
            case 8 -> flipCase(text);
            case 9 -> text + (choices.percent(50) ? "" : piece(context)) + text;
            case 10 ->
                    resize(text, number(context).intValue(), from, choices.percent(50) ? next : to);
            case 11, 12 -> replaceToken(text, context);
            case 13 ->
                    text + character() + (choices.percent(50) ? number(context) : piece(context));
            case 14 -> {
                String mark = piece(context);
                yield mark + text + mark;
            }
            default -> string(context);
        };
    }

    private String replaceToken(String text, List<ScriptStep> context) {
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        if (tokens.isEmpty()) {
            return string(context);
        }
        MatchResult token = choices.pick(tokens);
        boolean digits = Character.isDigit(token.group().charAt(0));
        if (digits && choices.percent(40)) {
            int at = token.start() + choices.below(token.group().length());
            return splice(text, at, at + 1, String.valueOf(choices.below(10)));
        }
        String other = digits ? String.valueOf(number(context)) : piece(context);
        return splice(text, token.start(), token.end(), other);
    }

    static String flipCase(String text) {
        String upper = text.toUpperCase(Locale.ROOT);
        return upper.equals(text) ? text.toLowerCase(Locale.ROOT) : upper;
    }

    /** Cuts the text to a length, or stretches it by repeating a part, which keeps its form. */
    static String resize(String text, int length, int from, int to) {
        if (length < 0 || length > LONGEST) {
            return text;
        }
        if (length <= text.length()) {
            int cut = Math.min(from, length);
            return splice(text, cut, cut + text.length() - length, "");
        }
        String part = from < to ? text.substring(from, to) : "a";
        int missing = length - text.length();
        String filler = part.repeat(missing / part.length() + 1);
        return splice(text, to, to, filler.substring(0, missing));
    }

    private static String splice(String text, int from, int to, String instead) {
        return text.substring(0, from) + instead + text.substring(to);
    }
}
