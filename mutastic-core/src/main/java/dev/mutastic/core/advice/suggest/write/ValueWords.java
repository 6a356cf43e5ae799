package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Value;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Says values in words that a name can hold.
 *
 * @param inFull whether to spell out what is usually too long or too exact for a name
 */
record ValueWords(boolean inFull) {
    private static final int SHORT_TEXT = 16;
    private static final int LONG_TEXT = 60;
    private static final int WORDS_OF_LONG_TEXT = 3;

    private static final double LARGE = 1000;

    /** Texts that stand for any, and so say nothing of the case. */
    private static final Pattern FILLER = Pattern.compile("a|b|ab|abc|foo|bar|foobar");

    /** A text with such a run is there for its length. */
    private static final Pattern STUTTER = Pattern.compile("(\\p{Alpha})\\1{3}");

    /** A word, or any other character but the space between two words. */
    private static final Pattern TOKEN =
            Pattern.compile("(?s)\\p{Alnum}+|(?!(?<=\\p{Alpha}) \\p{Alpha}).");

    private static final Pattern WORD = Pattern.compile("\\p{Alpha}{2,12}");

    /** Characters that programmers do not call by their names in Unicode. */
    private static final Map<String, String> SIGNS =
            Map.of(
                    ".", "dot",
                    "-", "dash",
                    "/", "slash",
                    "\\", "backslash",
                    "_", "underscore",
                    "@", "at sign",
                    "#", "hash",
                    "\"", "quote",
                    "\t", "tab",
                    "^", "caret");

    /** An argument, as in {@code empty code} or {@code total 100}; empty if nothing is to say. */
    String argument(Value value, String parameter) {
        String name = nameOf(parameter);
        String noun = name.isEmpty() ? "input" : name;
        String quality = quality(value);
        if (!quality.isEmpty()) {
            return quality.equals("zero") && name.isEmpty() ? quality : quality + " " + noun;
        }
        List<Value> elements = elements(value);
        if (!elements.isEmpty()) {
            return inFull
                    ? elements.stream()
                            .limit(WORDS_OF_LONG_TEXT)
                            .map(each -> argument(each, parameter))
                            .collect(Collectors.joining(" "))
                            .strip()
                    : size(value) == 1
                            ? "one element"
                            : size(value) + " " + (name.endsWith("s") ? name : "elements");
        }
        if (value instanceof Value.ResultOf) {
            return inFull ? name : "";
        }
        if (value instanceof Value.Literal literal && literal.value() instanceof String text) {
            String marks = inFull || text.length() > SHORT_TEXT ? "" : marks(text);
            if (!marks.isEmpty()) {
                return noun + " with " + marks;
            } else if (!fits(text)) {
                return noun + " of length " + text.length();
            } else if (!inFull && isFiller(text)) {
                return "";
            }
        } else if (!inFull && isLongNumber(value) && value instanceof Value.Literal literal) {
            return magnitude((Number) literal.value()) + " " + noun;
        }
        return (value instanceof Value.Literal ? name + " " + of(value) : of(value)).strip();
    }

    /** A parameter in words; empty for a name such as n or obj, which says nothing. */
    static String nameOf(String parameter) {
        return parameter.matches(".{0,2}|obj|str|val|arg") ? "" : Identifiers.words(parameter);
    }

    static boolean isFiller(String text) {
        return FILLER.matcher(text).matches();
    }

    /** What makes the value a special case, such as {@code null}; empty for an everyday one. */
    String quality(Value value) {
        Object held = value instanceof Value.Literal literal ? literal.value() : null;
        if (held instanceof String text && text.isBlank() && (text.isEmpty() || !inFull)) {
            return text.isEmpty() ? "empty" : "blank";
        }
        if (held instanceof Number number && !Double.isFinite(number.doubleValue())) {
            return Double.isNaN(number.doubleValue()) ? "nan" : "infinite";
        }
        if (!inFull
                && (Objects.equals(held, Integer.MIN_VALUE)
                        || Objects.equals(held, Long.MIN_VALUE))) {
            return "smallest";
        }
        if (held instanceof Number number && number.doubleValue() < 0 && !inFull) {
            return "negative";
        }
        if (held instanceof Number number && number.doubleValue() == 0 && !inFull) {
            return "zero";
        }
        if (Objects.equals(held, Double.MAX_VALUE)
                || Objects.equals(held, Integer.MAX_VALUE)
                || Objects.equals(held, Long.MAX_VALUE)
                || Objects.equals(held, (long) Integer.MAX_VALUE)) {
            return inFull ? "" : "largest";
        }
        if (isGroup(value) && elements(value).isEmpty()) {
            return "empty";
        }
        return value instanceof Value.Null ? "null" : "";
    }

    String of(Value value) {
        if (value instanceof Value.Literal literal) {
            return literal(literal.value());
        }
        if (value instanceof Value.Constant constant) {
            return Identifiers.words(constant.name());
        }
        if (value instanceof Value.ClassLiteral literal) {
            return literal.type().getClassName().replace("[]", "Array").replaceAll(".*[.$]|\\W", "")
                    + " class";
        }
        if (!isGroup(value)) {
            return value instanceof Value.Null ? "null" : "object";
        }
        String kind =
                value instanceof Value.CollectionOf collection
                        ? Identifiers.words(collection.kind().name())
                        : "array";
        return switch (size(value)) {
            case 0 -> "empty " + kind;
            case 1 -> kind + " with one element";
            default -> kind + " with " + size(value) + " elements";
        };
    }

    /** Whether it has more digits than a name should, and is no constant. */
    static boolean isLongNumber(Value value) {
        return value instanceof Value.Literal literal
                && literal.value() instanceof Number
                && Literals.of(literal.value(), false)
                        .replaceFirst("(\\.0)?[Lf]?$", "")
                        .matches(".*(\\dE.*|[\\d.]{7})");
    }

    private static String magnitude(Number number) {
        double size = Math.abs(number.doubleValue());
        return size >= LARGE ? "large" : size < 1 / LARGE ? "tiny" : "fractional";
    }

    /** The signs among a text's letters and digits; empty if it is a plain word or number. */
    private static String marks(String text) {
        if (!text.equals(text.strip())) {
            return text.equals(text.stripLeading()) ? "trailing space" : "leading space";
        } else if (text.matches("-?[\\d.]+|.")) {
            return "";
        }
        return text.codePoints()
                .mapToObj(Character::toString)
                .filter(each -> !each.matches("[\\p{Alnum} ]"))
                .map(ValueWords::spelled)
                .distinct()
                .limit(2)
                .collect(Collectors.joining(" and "));
    }

    private String literal(Object value) {
        if (!inFull && isLongNumber(new Value.Literal(value))) {
            return magnitude((Number) value) + " value";
        }
        if (value instanceof Number || value instanceof Boolean) {
            return Identifiers.words(
                    Literals.of(value, false)
                            .replaceAll("^\\(\\w+\\) |^\\p{Alpha}+\\.|(?<=\\d)(\\.0)?[Lf]?$", "")
                            .replace("-", "minus ")
                            .replace(".", " point ")
                            .replace("NaN", "nan"));
        }
        String text = value.toString();
        if (text.isEmpty()) {
            return "empty string";
        }
        if (value instanceof Character || fits(text)) {
            return spelled(text);
        }
        String start =
                WORD.matcher(text)
                        .results()
                        .limit(WORDS_OF_LONG_TEXT)
                        .map(MatchResult::group)
                        .collect(Collectors.joining(" "));
        return start.isEmpty() || STUTTER.matcher(text).find()
                ? "text of length " + text.length()
                : Identifiers.words(start);
    }

    private boolean fits(String text) {
        int most = inFull ? LONG_TEXT : SHORT_TEXT;
        return text.length() <= most
                && !STUTTER.matcher(text).find()
                && spelled(text).replace(" ", "").length() <= most;
    }

    static String spelled(String text) {
        return Identifiers.words(
                TOKEN.matcher(text)
                        .results()
                        .map(token -> sign(token.group()))
                        .collect(Collectors.joining(" ")));
    }

    private static String sign(String token) {
        if (token.matches("\\p{Alnum}+")) {
            return token;
        }
        String unicode =
                Objects.requireNonNullElse(Character.getName(token.codePointAt(0)), "symbol")
                        .replace("NULL", "nul");
        return SIGNS.getOrDefault(
                token,
                unicode.toLowerCase(Locale.ROOT)
                        .replaceAll("square | \\(.*$", "")
                        .replace("curly bracket", "brace"));
    }

    private static boolean isGroup(Value value) {
        return value instanceof Value.ArrayOf || value instanceof Value.CollectionOf;
    }

    private static int size(Value group) {
        boolean map =
                group instanceof Value.CollectionOf collection
                        && collection.kind() == Value.CollectionOf.Kind.MAP;
        return elements(group).size() / (map ? 2 : 1);
    }

    static List<Value> elements(Value value) {
        if (value instanceof Value.ArrayOf array) {
            return array.elements();
        }
        return value instanceof Value.CollectionOf collection ? collection.elements() : List.of();
    }
}
