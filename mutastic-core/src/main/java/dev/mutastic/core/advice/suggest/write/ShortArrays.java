package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Value;
import java.util.Optional;
import org.objectweb.asm.Type;

/** Writes an array of zeros by its length, and one that holds a text as that text. */
final class ShortArrays {
    /** Fewer elements are as easy to read one by one. */
    private static final int SHORTEST = 4;

    /** Of so many bytes of a text, one may be a control character. */
    private static final int PER_CONTROL = 5;

    private ShortArrays() {}

    /** None for an array that is best listed. */
    static Optional<String> source(Value.ArrayOf array, Language language) {
        SourceType element = SourceType.of(array.type()).element();
        int length = array.elements().size();
        if (language.isKotlin() || !element.isPrimitive() || length < SHORTEST) {
            return Optional.empty();
        } else if (array.elements().stream()
                .allMatch(it -> ValueWords.quality(it).equals("zero"))) {
            return Optional.of("new %s[%d]".formatted(language.type(element), length));
        }
        return textOf(array)
                .map(text -> language.literal(text).tight())
                .map(
                        text ->
                                element.erased().equals(Type.CHAR_TYPE)
                                        ? text + ".toCharArray()"
                                        : "%s.getBytes(%s.US_ASCII)"
                                                .formatted(
                                                        text,
                                                        language.scope()
                                                                .className(
                                                                        "java/nio/charset/StandardCharsets")));
    }

    private static Optional<String> textOf(Value.ArrayOf array) {
        StringBuilder text = new StringBuilder();
        for (Value each : array.elements()) {
            Object held = each instanceof Value.Literal literal ? literal.value() : "";
            if (held instanceof Character letter) {
                text.append(letter.charValue());
            } else if (held instanceof Byte code && code >= 0) {
                text.append((char) code.byteValue());
            } else {
                return Optional.empty();
            }
        }
        long controls = text.chars().filter(c -> c < ' ' && c != '\r' && c != '\n').count();
        return Optional.of(text.toString())
                .filter(
                        it ->
                                controls * PER_CONTROL <= it.length()
                                        && it.chars().anyMatch(Character::isLetterOrDigit));
    }
}
