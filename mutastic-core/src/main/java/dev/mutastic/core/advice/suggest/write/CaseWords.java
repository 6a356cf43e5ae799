package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.write.Behaviour.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Chooses what a test's name says of its case, from all that its calls and the code show. */
final class CaseWords {
    private final Subject subject;
    private final @Nullable EdgeUse edge;
    private final ConditionWords conditions;
    private final TopicWords topics;
    private final EffectWords effect;
    private final OutcomeWords outcome;
    private final Difference difference;
    private final ArgumentWords arguments;
    private final List<ScriptStep> steps;
    private final Optional<GivenValue> given;
    private final int checked;

    CaseWords(
            Subject subject,
            @Nullable EdgeUse edge,
            ConditionWords conditions,
            TopicWords topics,
            EffectWords effect) {
        this.subject = subject;
        this.edge = edge;
        this.conditions = conditions;
        this.topics = topics;
        this.effect = effect;
        this.outcome = effect.outcome();
        this.difference = outcome.difference();
        this.arguments = effect.arguments();
        this.steps = arguments.steps();
        this.given = effect.given();
        this.checked = effect.checked();
    }

    /** The ways to say the case, each fuller than the one before. */
    List<Circumstance> cases(Behaviour plain, Circumstance own, Circumstance far) {
        Circumstance earlier =
                plain.object().startsWith("unmodifiable") ? Circumstance.NONE : ofEarlierSteps();
        Circumstance best =
                own.or(arguments.relation(checked, conditions.movesBoundary()))
                        .or(earlier)
                        .or(arguments.subtype(checked));
        boolean vague = plain.verb() == Verb.THROW || outcome.needsCase(plain);
        best =
                vague && own.equals(Circumstance.NONE) && !far.noun().isEmpty()
                        ? far.and(Circumstance.when(earlier.clause()))
                        : best;
        // An argument that is refused outright is so whatever came before, and so is a result at a
        // limit.
        boolean outright =
                steps.get(checked).name().equals("equals")
                        || own.noun().startsWith("result of ")
                        || (plain.verb() == Verb.THROW
                                && own.noun().matches("(null|empty|blank) .*|null"));
        if (!steps.get(checked).arguments().isEmpty() && best.clause().isEmpty() && !outright) {
            best = best.and(Circumstance.when(earlier.clause()));
        }
        Circumstance all = best.and(earlier);
        Circumstance topic =
                topics.topic(steps.get(checked).name() + " " + plain.object(), difference.today());
        List<Circumstance> cases = new ArrayList<>();
        // What the mutated method works on says more than a sign in a text, or a setting that any
        // test may need.
        boolean weak =
                best.noun().matches("(.* with .*)?")
                        && !best.clause().matches("(after|on|when|without|by) .*")
                        && edge == null
                        && conditions.isBelow(steps.get(checked));
        if (plain.verb() == Verb.THROW) {
            cases.add(
                    best.or(
                                    Circumstance.given(
                                            topic.noun().startsWith("invalid ")
                                                    ? topic.noun()
                                                    : ""))
                            .or(topics.fault()));
        } else if (weak
                && topic.noun().contains(" ")
                && conditions.characters().stream().noneMatch(Character::isLetterOrDigit)) {
            cases.add(topic);
        } else if (best.noun().isEmpty() && (best.clause().isEmpty() || (weak && vague))) {
            cases.add(topic.or(topics.branch()).or(vague ? lastResort(plain, best) : best));
        }
        cases.addAll(
                List.of(
                        best,
                        all,
                        all.and(arguments.relation(checked, true)),
                        best.and(new OverloadWords(arguments).overload(checked)),
                        all.and(topic),
                        all.and(values())));
        return cases;
    }

    /** For an outcome that says little alone, where nothing is special about the input. */
    private Circumstance lastResort(Behaviour plain, Circumstance setting) {
        boolean documented = plain.object().isEmpty() && !effect.documented().isEmpty();
        boolean last = checked == steps.size() - 1;
        return ofCode(true)
                .or(documented ? Circumstance.NONE : values())
                .or(validity(plain))
                .or(setting)
                .or(conditions.withLocals().of(difference, true))
                .or(last ? new OverloadWords(arguments).overload(checked) : Circumstance.NONE);
    }

    /** What the checked step is given, or what the mutated code says must then hold. */
    Circumstance ofChecked() {
        if (edge != null) {
            return Circumstance.when(edge.words());
        }
        Circumstance plain =
                new ComparisonWords(difference, arguments)
                        .of(checked)
                        .or(conditions.ofLimit())
                        .or(arguments.limit(checked));
        if (!plain.equals(Circumstance.NONE)) {
            return plain;
        }
        boolean refused = difference.today() instanceof StepOutcome.Threw;
        Circumstance special =
                (conditions.movesBoundary() ? arguments.length(checked) : Circumstance.NONE)
                        .or(refused ? arguments.pastEnd(checked) : Circumstance.NONE)
                        .or(
                                refused && isRefusedForAnotherReason()
                                        ? Circumstance.NONE
                                        : arguments.special(checked))
                        .or(refused ? arguments.tooLong(checked) : Circumstance.NONE);
        Circumstance ofCode = ofCode(subject.near());
        // A text that must have a length may have any signs, and an argument that is not compared
        // any value.
        boolean incidental =
                conditions.movesBoundary()
                        && !ofCode.equals(Circumstance.NONE)
                        && (!special.noun().matches("(empty|zero|null)\\b.*")
                                || arguments.isBesideCondition(checked));
        Circumstance keyword =
                topics.keyword(steps, OutcomeWords.property(steps.subList(checked, steps.size())));
        Circumstance answer =
                checked == subject.index() ? conditions.ofAnswer(difference) : Circumstance.NONE;
        return special.noun().isEmpty() || incidental
                ? keyword.or(ofCode)
                        .or(
                                refused && steps.get(checked).arguments().size() > 1
                                        ? Circumstance.NONE
                                        : arguments.constants(checked))
                        .or(answer)
                        .or(special)
                : special;
    }

    /** Whether a zero or the like among the arguments is not why the call throws. */
    private boolean isRefusedForAnotherReason() {
        return (outcome.throwsTellingType() || arguments.isBesideCondition(checked))
                && !arguments.special(checked).noun().matches("(null|empty)\\b.*");
    }

    /** What a constructor's condition says is true of the object, and not of a later call. */
    Circumstance ofCode(boolean near) {
        Circumstance said = conditions.of(difference, near);
        return conditions.isInConstructor()
                        && !steps.get(checked).arguments().isEmpty()
                        && steps.get(checked).receiver() != null
                        && !said.noun().isEmpty()
                ? Circumstance.when("with " + said.noun())
                : said;
    }

    private Circumstance ofEarlierSteps() {
        boolean fresh =
                checked == 1
                        && checked == steps.size() - 1
                        && steps.get(0).constructs()
                        && steps.get(0).arguments().isEmpty()
                        && (subject.index() == 0 || steps.get(1).arguments().isEmpty())
                        && given.isEmpty()
                        && !steps.get(1).name().matches(EffectWords.MAKES)
                        && !steps.get(1).result().equals(steps.get(0).result());
        SetUpWords setUp = new SetUpWords(steps, checked, arguments);
        // The call that runs the mutated code matters most among them.
        if (subject.near()
                && subject.index() < checked
                && subject.isCommand(arguments.types())
                && given.isEmpty()
                && !subject.step().name().equals(steps.get(checked).name())) {
            return setUp.after(subject.index());
        }
        return setUp.of(given.isPresent()).or(Circumstance.when(fresh ? "by default" : ""));
    }

    /** Those of the checked step, or else of the one that makes its receiver. */
    private Circumstance values() {
        Circumstance own = arguments.values(checked);
        return steps.get(checked).receiver() instanceof Value.ResultOf made
                        && steps.get(made.step()).receiver() == null
                        && steps.get(checked).arguments().isEmpty()
                ? arguments.values(made.step())
                : own;
    }

    /** The answer of a method such as {@code isValid} says what its input is. */
    private Circumstance validity(Behaviour plain) {
        String input = arguments.names(checked);
        return Circumstance.given(
                plain.subject().matches(".*[vV]alid.*")
                                && plain.object().matches("true|false")
                                && !input.isEmpty()
                        ? (plain.object().equals("true") ? "valid " : "invalid ") + input
                        : "");
    }
}
