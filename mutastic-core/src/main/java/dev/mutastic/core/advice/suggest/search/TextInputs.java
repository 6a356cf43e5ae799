package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.ArrayOf;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;

/** Strings and arrays of bytes or characters, which code reads alike, as texts. */
final class TextInputs {
    private static final int MOST_ARGUMENTS = 3;
    private static final int MOST_CHARACTERS = 3;

    /** Each shows at once whatever the code does wrong to any one of its characters. */
    private static final List<String> ALPHABETS =
            List.of(
                    range(' ', '~'),
                    range(0, ' ' - 1),
                    "\u007f\u0080\u00ff\u0100\u20ac\ud83d\ude00");

    private TextInputs() {}

    private static String range(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    static Optional<String> textOf(Value value) {
        if (value instanceof Literal literal && literal.value() instanceof String text) {
            return Optional.of(text);
        } else if (!(value instanceof ArrayOf array
                && array.type().getDescriptor().matches("\\[[BC]"))) {
            return Optional.empty();
        }
        StringBuilder text = new StringBuilder();
        for (Value element : Scripts.elements(value)) {
            Number code = Numbers.in(element);
            text.append(
                    (char)
                            (code instanceof Byte each
                                    ? each & 0xff
                                    : code == null ? 0 : code.intValue()));
        }
        return Optional.of(text.toString());
    }

    /** The text, as the same kind of value as another. */
    static Value like(Value value, String text) {
        if (value instanceof ArrayOf array) {
            Type element = array.type().getElementType();
            return new ArrayOf(
                    array.type(),
                    text.chars().<Value>mapToObj(code -> Numbers.as(element, code)).toList());
        }
        return new Literal(text);
    }

    /** With one of the last texts holding a character that the mutant names, or many characters. */
    static List<Script> tried(Script script, NearbyConstants nearby) {
        List<String> named =
                nearby.compared().stream()
                        .filter(
                                each ->
                                        each instanceof Integer code
                                                && code >= 0
                                                && code < Character.MIN_SURROGATE)
                        .map(code -> Character.toString((Integer) code))
                        .limit(MOST_CHARACTERS)
                        .toList();
        return edited(
                script,
                text -> {
                    List<String> others = new ArrayList<>(named);
                    named.forEach(each -> others.addAll(List.of(text + each, each + text)));
                    others.addAll(ALPHABETS);
                    return others;
                });
    }

    /** With one of the last texts, which may be in a list, changed to each of its edits. */
    static List<Script> edited(Script script, Function<String, List<String>> edits) {
        int[] left = {MOST_ARGUMENTS};
        return NearbyScripts.changing(
                script,
                value ->
                        textOf(value).filter(text -> left[0]-- > 0).stream()
                                .flatMap(text -> edits.apply(text).stream())
                                .map(other -> like(value, other))
                                .toList());
    }
}
