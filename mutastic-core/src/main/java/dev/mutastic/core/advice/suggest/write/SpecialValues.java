package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Says what makes an argument a case of its own. An everyday value gets no words: the test's body
 * shows it, and its name should not.
 *
 * @param marked the characters that the mutated code looks for
 */
record SpecialValues(Set<Character> marked) {
    /** In a text this short, a sign is no accident. */
    private static final int SHORT_TEXT = 4;

    private static final Pattern LONG_RUN = Pattern.compile("(?s)(.)\\1{9}");

    /** Empty for an everyday value. The parameter's name is empty if it need not be said. */
    String of(Value value, String parameter) {
        String name = ValueWords.nameOf(parameter);
        String noun = name.isEmpty() ? "input" : name;
        String quality = ValueWords.quality(value);
        Optional<String> text = textOf(value);
        if (text.filter(it -> it.length() == 1).isPresent()) {
            return character(text.get().charAt(0));
        } else if (!quality.isEmpty()) {
            return ValueWords.qualified(quality, name);
        } else if (text.isPresent()) {
            return text(text.get(), noun);
        }
        List<Value> elements = ValueWords.elements(value);
        String element =
                value instanceof Value.ArrayOf array && array.type().getDescriptor().equals("[B")
                        ? "byte"
                        : name.matches(".{2,}[^s]s")
                                ? name.replaceFirst("ies$", "y").replaceFirst("s$", "")
                                : "element";
        // Among several numbers, some are zero or negative by chance.
        return elements.stream()
                .filter(
                        each ->
                                elements.size() == 1
                                        || !ValueWords.quality(each).matches("zero|negative"))
                .map(each -> of(each, element))
                .filter(it -> !it.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** A text, a character, or an array of characters or of bytes that can be read as one. */
    static Optional<String> textOf(Value value) {
        if (value instanceof Value.Literal literal) {
            return Optional.of(literal.value())
                    .filter(it -> it instanceof String || it instanceof Character)
                    .map(Object::toString);
        }
        StringBuilder text = new StringBuilder();
        for (Value element : ValueWords.elements(value)) {
            Object held = element instanceof Value.Literal literal ? literal.value() : "";
            if (held instanceof Byte code
                    && ((code >= ' ' && code <= '~') || Character.isWhitespace(code))) {
                text.append((char) code.byteValue());
            } else if (held instanceof Character letter) {
                text.append(letter.charValue());
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(text.toString()).filter(it -> !it.isEmpty());
    }

    private String character(char c) {
        if (c > '~') {
            return "non ascii character";
        } else if (!Character.isLetterOrDigit(c)) {
            return ValueWords.spelled(c);
        } else if (marked.contains(c)) {
            return (Character.isDigit(c)
                            ? "digit "
                            : Character.isUpperCase(c) ? "upper case " : "lower case ")
                    + Character.toLowerCase(c);
        }
        return "";
    }

    private String text(String text, String noun) {
        // A line of a file may begin and end so anyway.
        if (!text.equals(text.strip())
                && (marked.contains(' ') || text.matches("[ \\t]*\\S+[ \\t]*"))) {
            boolean leading = !text.equals(text.stripLeading());
            boolean trailing = !text.equals(text.stripTrailing());
            return (leading && trailing ? "surrounding" : leading ? "leading" : "trailing")
                    + " whitespace";
        }
        List<Character> signs =
                text.chars()
                        .distinct()
                        .mapToObj(c -> (char) c)
                        .filter(c -> c > '~' || !Character.isLetterOrDigit(c))
                        .filter(c -> (c != '\n' && c != '\r') || !text.matches(".+\\R"))
                        .toList();
        Optional<Character> telling =
                Stream.concat(
                                text.chars().mapToObj(c -> (char) c).filter(marked::contains),
                                signs.stream()
                                        .filter(
                                                c ->
                                                        c > '~'
                                                                || c < ' '
                                                                || (signs.size() == 1
                                                                        && text.length()
                                                                                <= SHORT_TEXT)))
                        .findFirst();
        if (LONG_RUN.matcher(text).find()) {
            return "";
        } else if (text.matches("-[\\d.]+")) {
            return "negative number";
        }
        return telling.map(c -> noun + " with " + character(c)).orElse("");
    }
}
