package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;

/**
 * The one field that a mutant changes in a {@code toString} that lists many. A test that looks for
 * just that does not fail when another field is added.
 *
 * @param entry as the text has it, such as {@code closed=true}
 */
record ShownField(String name, String entry) {
    private static final Pattern ENTRY =
            Pattern.compile("(?<=[\\[{(]|, )(\\w+)=[^,\\[\\]{}()]+(?=[,\\]})])");

    /** None if the mutant is in the code of that text, whose form is then what is tested. */
    static Optional<ShownField> in(Difference difference, Subject subject) {
        ScriptStep last = difference.script().last();
        if (!last.name().equals("toString")
                || !subject.near()
                || subject.step().equals(last)
                || !(difference.today() instanceof StepOutcome.Returned today
                        && today.value() instanceof Value.Literal text)
                || !(difference.withMutant() instanceof StepOutcome.Returned other
                        && other.value() instanceof Value.Literal mutated)) {
            return Optional.empty();
        }
        return ENTRY.matcher(text.value().toString())
                .results()
                .filter(found -> !mutated.value().toString().contains(found.group()))
                .findFirst()
                .map(found -> new ShownField(found.group(1), found.group()));
    }

    /** Takes the call of {@code toString}. */
    Expectation isIn(Expression text, Language language) {
        String call = text.tight() + ".contains(" + language.literal(entry).text() + ")";
        return new Expectation(
                Expectation.Kind.TRUE,
                Expression.of(call, SourceType.of(Type.BOOLEAN_TYPE)),
                Expression.NULL);
    }
}
