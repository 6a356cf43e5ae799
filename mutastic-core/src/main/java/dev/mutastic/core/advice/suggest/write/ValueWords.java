package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says values in words that a name can hold. */
final class ValueWords {
    private static final double LARGE = 1000;

    /** Texts that stand for any, and so say nothing of the case. */
    private static final Pattern FILLER =
            Pattern.compile(
                    "(?i)[a-z]|abc?|foo|bar|foobar|text|string|value|input|.*([a-z])\\1{3}.*");

    /** One or two words, which a name can hold as they are. */
    private static final Pattern WORDS =
            Pattern.compile("\\p{Alpha}{2,12}([ -]?(\\p{Alpha}{1,12}|\\d{1,3}))?");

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

    private ValueWords() {}

    /** An argument, as in {@code empty code} or {@code total 100}; empty if nothing is to say. */
    static String argument(Value value, String parameter) {
        String name = nameOf(parameter);
        String noun = name.isEmpty() ? "input" : name;
        String quality = quality(value);
        if (!quality.isEmpty()) {
            return qualified(quality, name);
        } else if (isGroup(value)) {
            return size(value) == 1 || !name.endsWith("s") ? "" : "several " + name;
        } else if (value instanceof Value.Literal literal
                && literal.value() instanceof String text) {
            if (text.matches("\\d+")) {
                return text.length() == 1 ? "digit" : "digits";
            }
            return WORDS.matcher(text).matches() && !isFiller(text) ? Identifiers.words(text) : "";
        } else if (isLongNumber(value) && value instanceof Value.Literal literal) {
            return magnitude((Number) literal.value()) + " " + noun;
        }
        return value instanceof Value.ResultOf
                ? ""
                : (value instanceof Value.Literal ? name + " " + of(value) : of(value)).strip();
    }

    /** As in {@code empty code}. The name is in words, and may be empty. */
    static String qualified(String quality, String name) {
        if (quality.matches("(above|below) .*")) {
            return (name.isEmpty() ? "input" : name) + " just " + quality;
        } else if (name.matches("(value)?") && quality.matches("null|zero|nan|.* value")) {
            return name.isEmpty() || quality.endsWith(name) ? quality : quality + " " + name;
        }
        return quality + " " + (name.isEmpty() ? "input" : name);
    }

    /** A parameter in words; empty for a name such as n or obj, which says nothing. */
    static String nameOf(String parameter) {
        return parameter.matches(".{0,2}|obj|str|val|arg") ? "" : Identifiers.words(parameter);
    }

    static boolean isFiller(String text) {
        return FILLER.matcher(text).matches();
    }

    /** What makes the value a special case, such as {@code null}; empty for an everyday one. */
    static String quality(Value value) {
        Object held = value instanceof Value.Literal literal ? literal.value() : null;
        if (held instanceof String text && (text.isBlank() || text.equals("invalid"))) {
            return text.isEmpty() ? "empty" : text.isBlank() ? "blank" : text;
        }
        if (held instanceof Number number && !Double.isFinite(number.doubleValue())) {
            return Double.isNaN(number.doubleValue()) ? "nan" : "infinite";
        }
        String limit = held == null ? "" : Literals.atLimit(held).orElse("");
        if (!limit.isEmpty() || Objects.equals(held, Double.MAX_VALUE)) {
            return (limit.contains(" - ") ? "below " : limit.contains(" + ") ? "above " : "")
                    + (limit.contains("MIN") ? "min value" : "max value");
        }
        if (held instanceof Number number && number.doubleValue() < 0) {
            return "negative";
        }
        if (held instanceof Number number && number.doubleValue() == 0) {
            return "zero";
        }

        if (isGroup(value) && elements(value).isEmpty()) {
            return "empty";
        }
        return value instanceof Value.Null ? "null" : "";
    }

    static String of(Value value) {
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

    private static String literal(Object value) {
        if (isLongNumber(new Value.Literal(value))) {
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
        return value instanceof Character letter ? spelled(letter) : Identifiers.words(text);
    }

    static String spelled(char character) {
        String token = String.valueOf(character);
        if (token.matches("\\p{Alnum}")) {
            return token.toLowerCase(Locale.ROOT);
        }
        String unicode =
                Objects.requireNonNullElse(Character.getName(token.codePointAt(0)), "symbol")
                        .replace("NULL", "nul");
        return SIGNS.getOrDefault(
                token,
                unicode.toLowerCase(Locale.ROOT)
                        .replace('-', ' ')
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

    /** The arguments of these steps, and their elements. */
    static Stream<Value> passedIn(List<ScriptStep> steps) {
        return steps.stream()
                .flatMap(step -> step.arguments().stream())
                .flatMap(value -> Stream.concat(Stream.of(value), elements(value).stream()));
    }
}
