package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.write.Behaviour.Verb;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;

/**
 * Puts what a step does and its case together, with the verb that fits the two.
 *
 * @param atEdge whether the case is a boundary, at which even an everyday result is worth saying
 */
record VerbChoice(EffectWords effect, ConditionWords conditions, boolean atEdge) {
    private static final Pattern GETTER =
            Pattern.compile("(?:get|to|as|find|compute|calculate)([A-Z].*)");

    Behaviour of(Behaviour plain, Circumstance when) {
        OutcomeWords outcome = effect.outcome();
        boolean mutantThrows = outcome.difference().withMutant() instanceof StepOutcome.Threw;
        String setting =
                isLast() && effect.given().isEmpty()
                        ? GivenValue.settingIn(outcome.difference(), effect.arguments())
                        : "";
        if (plain.verb() == Verb.THROW) {
            return refusal(plain, when);
        } else if (conditions.changesCase()) {
            boolean text = step().result().equals(Type.getType(String.class)) && !mutantThrows;
            return new Behaviour(
                    plain.subject(), text ? Verb.NORMALIZE : Verb.IGNORE, "case", when.clause());
        } else if (isLast() && outcome.isAmong(step().arguments())) {
            boolean ofInput =
                    when.noun().equals(effect.arguments().special(effect.checked()).noun());
            return new Behaviour(
                    plain.subject(),
                    Verb.LEAVE,
                    (!ofInput || when.noun().matches("(null.*)?") ? "input" : when.noun())
                            + " unchanged",
                    ofInput ? when.clause() : when.condition());
        } else if (!setting.isEmpty()) {
            String clause = when.clause().contains(setting) ? "" : when.clause();
            return new Behaviour(
                    plain.subject(),
                    Verb.RETURN,
                    setting,
                    new Circumstance(when.noun(), clause).condition());
        } else if (plain.verb() == Verb.RETURN
                && effect.driven().isPresent()
                && (isLast() || mutantThrows)) {
            if (isLast()
                    && plain.object().equals("false")
                    && (when.noun().isEmpty() || !mutantThrows)) {
                return new Behaviour(plain.subject(), Verb.RETURN, "nothing", when.condition());
            }
            // What the library's own call gives only shows that the project's code did its work.
            return new Behaviour(
                    plain.subject(),
                    mutantThrows ? Verb.ACCEPT : Verb.HANDLE,
                    when.noun().isEmpty() ? "input" : when.noun(),
                    when.clause());
        }
        boolean onlyMakes =
                step().constructs() && isLast() && mutantThrows && when.noun().isEmpty();
        return onlyMakes
                ? new Behaviour(
                        plain.subject(),
                        Verb.ACCEPT,
                        step().arguments().size() == 1 || atEdge ? "value" : "arguments",
                        when.clause())
                : result(plain, when);
    }

    private Behaviour refusal(Behaviour plain, Circumstance when) {
        OutcomeWords outcome = effect.outcome();
        String reason =
                outcome.types()
                        .callee(step())
                        .filter(it -> when.equals(Circumstance.NONE))
                        .map(it -> effect.source().reasonFor(it, plain.object()))
                        .orElse("");
        if (!reason.isEmpty()) {
            return new Behaviour(plain.subject(), Verb.THROW, "", reason);
        }
        // With no other cause in sight, it is what the call is given.
        boolean unexplained =
                when.noun().isEmpty()
                        && !outcome.throwsTellingType()
                        && !step().arguments().isEmpty()
                        && when.clause()
                                .matches(
                                        "(by default|with (?!invalid|null|empty|negative|zero).*)?");
        String input = effect.arguments().suspect(effect.checked());
        return outcome.under(
                plain,
                unexplained
                        ? new Circumstance(
                                "invalid " + (input.isEmpty() ? "input" : input), when.clause())
                        : when,
                false);
    }

    private Behaviour result(Behaviour plain, Circumstance when) {
        OutcomeWords outcome = effect.outcome();
        ScriptStep step = step();
        boolean unnamed = plain.verb() == Verb.RETURN && plain.object().isEmpty();
        if (unnamed
                && (atEdge || step.arguments().isEmpty())
                && !outcome.brief().isEmpty()
                && !(outcome.difference().withMutant() instanceof StepOutcome.Threw)) {
            return new Behaviour(plain.subject(), Verb.RETURN, outcome.brief(), when.condition());
        }
        String documented = unnamed ? effect.documented() : "";
        if (!documented.isEmpty()
                && (when.noun().isEmpty()
                        || SourceType.of(step.result()).unboxed().isPrimitive())) {
            return new Behaviour(plain.subject(), Verb.RETURN, documented, when.condition());
        }
        String value = outcome.echoed(step, effect.arguments()).orElseGet(outcome::brief);
        // To read 5 from "5 " is not what the test is about.
        boolean spelt =
                value.matches("\\d+")
                        && step.arguments().stream()
                                .flatMap(argument -> SpecialValues.textOf(argument).stream())
                                .anyMatch(text -> text.contains(value));
        if (unnamed && !when.noun().isEmpty() && !value.isEmpty() && !spelt) {
            return new Behaviour(plain.subject(), Verb.RETURN, value, when.condition());
        }
        Matcher getter = GETTER.matcher(step.name());
        if (unnamed && when.noun().isEmpty() && getter.matches()) {
            return new Behaviour(
                    plain.subject(),
                    Verb.RETURN,
                    Identifiers.words(getter.group(1)),
                    when.condition());
        }

        return outcome.under(plain, when, !isLast() || step.constructs());
    }

    private ScriptStep step() {
        return effect.arguments().steps().get(effect.checked());
    }

    private boolean isLast() {
        return effect.checked() == effect.arguments().steps().size() - 1;
    }
}
