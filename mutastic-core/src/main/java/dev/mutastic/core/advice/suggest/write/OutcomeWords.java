package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.write.Behaviour.Verb;
import java.util.List;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/** Says what a test checks, whatever leads up to it. */
record OutcomeWords(Difference difference, CastRules types) {
    static boolean isOfJdk(ScriptStep step) {
        return step.owner().getInternalName().startsWith("java/");
    }

    /** The method as its source names it. */
    static String nameOf(String method) {
        return method.replaceFirst("(?<=.)[$-].*", "").replaceAll("[^\\p{L}\\d]+", " ").strip();
    }

    /**
     * With no condition yet.
     *
     * @param readers the methods through which the subject's result is read
     * @param result the type that the last call gives
     */
    Behaviour of(String subject, List<ScriptStep> readers, Type result) {
        StepOutcome today = difference.today();
        if (today instanceof StepOutcome.Threw threw) {
            return new Behaviour(subject, Verb.THROW, typeName(threw.type()), "");
        }
        if (result.equals(Type.VOID_TYPE)) {
            boolean hung = difference.withMutant() instanceof StepOutcome.Hung;
            return new Behaviour(subject, hung ? Verb.FINISH : Verb.NOT_THROW, "", "");
        }
        String property =
                readers.stream()
                        .map(
                                step ->
                                        step.name()
                                                .replaceFirst(
                                                        "^(get|is(?=[A-Z])|to[A-Z].*|asList|build$)",
                                                        ""))
                        .map(Identifiers::words)
                        .collect(Collectors.joining(" "));
        String object = typeName(result);
        if (today instanceof StepOutcome.Returned returned) {
            if (returned.value() instanceof Value.ResultOf) {
                object =
                        SourceType.of(result).isJdkValue()
                                ? "given " + object
                                : "same " + (object.endsWith("Builder") ? "builder" : object);
            } else if (!readers.isEmpty()
                    && readers.get(readers.size() - 1).name().matches("is[A-Z].*")
                    && returned.value() instanceof Value.Literal flag) {
                return new Behaviour(
                        subject,
                        Verb.RETURN,
                        (flag.value().equals(true) ? "" : "non ") + property.strip(),
                        "");
            } else {
                boolean said = property.isBlank() || !ValueWords.isLongNumber(returned.value());
                object = said ? new ValueWords(false).of(returned.value()) : "";
            }
        }
        return new Behaviour(subject, Verb.RETURN, (property + " " + object).strip(), "");
    }

    /** What tells this test from one of the same calls for another mutant. */
    String contrast() {
        StepOutcome mutated = difference.withMutant();
        if (mutated instanceof StepOutcome.Returned returned) {
            return "rather than " + new ValueWords(true).of(returned.value());
        }
        return mutated instanceof StepOutcome.Threw threw
                ? "without " + typeName(threw.type())
                : "every time";
    }

    String typeName(Type type) {
        return type.getSort() == Type.OBJECT
                ? nameOf(types.classes().simpleName(type.getInternalName()))
                : "value";
    }
}
