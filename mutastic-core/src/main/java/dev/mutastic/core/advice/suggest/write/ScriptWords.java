package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.FoundScript;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.write.Behaviour.Verb;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Says what the test of a script shows: the method that it checks, the outcome, and when. */
final class ScriptWords {
    private static final int LONG_NAME = 80;

    private final Difference difference;
    private final List<ScriptStep> steps;
    private final Subject subject;
    private final @Nullable EdgeUse edge;
    private final CastRules types;

    private final OutcomeWords outcome;
    private final ConditionWords conditions;
    private final TopicWords topics;
    private final ArgumentWords arguments;
    private final Optional<GivenValue> given;
    private final EffectWords effect;

    /** The step whose work is checked; those after it only read what it gave or changed. */
    private final int checked;

    ScriptWords(
            FoundScript finding,
            Subject subject,
            @Nullable EdgeUse edge,
            CastRules types,
            MainSource source) {
        this.difference = finding.difference();
        this.steps = difference.script().steps();
        this.subject = subject;
        this.edge = edge;
        this.types = types;

        this.topics = new TopicWords(finding.mutant(), source);
        this.outcome = new OutcomeWords(difference, types);
        this.conditions = new ConditionWords(finding.mutant(), source);
        this.arguments =
                new ArgumentWords(
                        steps,
                        types,
                        new SpecialValues(conditions.characters()),
                        subject.compared());
        this.given = GivenValue.in(difference, arguments);
        int own =
                IntStream.range(0, steps.size())
                        .filter(i -> !OutcomeWords.isOfJdk(steps.get(i)))
                        .max()
                        .orElse(steps.size() - 1);
        this.checked =
                isOnlyRead()
                        ? subject.index()
                        : steps.get(own).constructs() ? steps.size() - 1 : own;
        this.effect =
                new EffectWords(
                        outcome,
                        checked,
                        arguments,
                        given,
                        source,
                        Type.getObjectType(finding.mutant().site().owner().node().name));
    }

    /**
     * Whether just getters follow the subject. A new object's defaults are told by their getters.
     */
    private boolean isOnlyRead() {
        boolean refused = difference.withMutant() instanceof StepOutcome.Threw;
        return (subject.index() == steps.size() - 1
                        || !(difference.today() instanceof StepOutcome.Threw))
                && (!subject.step().constructs()
                        || refused
                        || given.isPresent()
                        || (subject.near()
                                && subject.step().arguments().size() > 1
                                && difference.script().last().name().matches("get[A-Z].*"))
                        || subject.step()
                                .arguments()
                                .contains(
                                        Objects.requireNonNullElse(
                                                difference.script().last().receiver(),
                                                new Value.ResultOf(-1))))
                && steps.stream()
                        .skip(subject.index() + 1L)
                        .allMatch(
                                step ->
                                        isReader(step)
                                                || (subject.isCommand(types)
                                                        && step.name()
                                                                .matches(
                                                                        "(get|is|has|contains)([A-Z].*)?")))
                && (subject.index() == steps.size() - 1
                        || !difference.script().last().name().equals("build"));
    }

    /**
     * Whether the test expects back what it gave, so that more than today's code vouches for it.
     */
    boolean expectsWhatItGave() {
        return given.isPresent();
    }

    /** The best first. */
    List<Behaviour> ways(Target target) {
        Behaviour whole = effect.plain(target);
        Behaviour plain =
                ShownField.in(difference, subject)
                        .filter(field -> checked == subject.index())
                        .map(
                                field ->
                                        new Behaviour(
                                                whole.subject(),
                                                Verb.UPDATE,
                                                Identifiers.words(field.name()),
                                                ""))
                        .orElse(whole);
        CaseWords words = new CaseWords(subject, edge, conditions, topics, effect);
        Circumstance own = words.ofChecked();
        // The names in code that is far from the call are better than none.
        Circumstance far =
                conditions.movesBoundary() && !conditions.isIn(steps.get(checked).owner())
                        ? words.ofCode(true)
                        : Circumstance.NONE;
        List<Circumstance> cases = words.cases(plain, own, far);
        List<Behaviour> ways = new ArrayList<>();
        if (!outcome.fault().isEmpty() && !conditions.movesBoundary()) {
            ways.add(new Behaviour(plain.subject(), Verb.REJECT, outcome.fault(), ""));
        }
        // An argument that is a case of its own tells the reason best, and then a short message.
        if (arguments.special(checked).noun().isEmpty() && edge == null) {
            MessageWords.of(plain, difference)
                    .filter(
                            it ->
                                    (own.noun().isEmpty() && far.noun().isEmpty())
                                            || it.object().endsWith(" in error message")
                                            || (it.verb() == Verb.REJECT
                                                    && it.object().matches("\\w+( \\w+){1,2}")))
                    .ifPresent(ways::add);
        }
        VerbChoice verbs =
                new VerbChoice(
                        effect,
                        conditions,
                        edge != null || (subject.near() && conditions.movesBoundary()));
        cases.forEach(each -> ways.add(verbs.of(plain, each)));

        Behaviour first = outcome.filled(ways.get(0));
        ways.replaceAll(outcome::filled);
        MessageWords.of(plain, difference).ifPresent(ways::add);
        ways.add(first.and(new OverloadWords(arguments).overload(0).clause()));
        ways.add(first.and(topics.keyword(steps, "").or(far).condition()));
        ways.add(first.and(conditions.withLocals().of(difference, true).condition()));
        ways.add(first.and(topics.method(steps.get(checked))));
        if (first.sentence().length() > LONG_NAME) {
            ways.add(outcome.filled(verbs.of(plain, Circumstance.given(cases.get(0).noun()))));
            ways.add(outcome.filled(verbs.of(plain, Circumstance.NONE)));
        }
        ways.sort(Comparator.comparing(way -> way.sentence().length() > LONG_NAME));
        return ways;
    }

    private static boolean isReader(ScriptStep step) {
        boolean asks =
                step.name().matches("(get|is|has)([A-Z].*)?|toString")
                        && step.arguments().stream().allMatch(Value.Constant.class::isInstance);
        return ((step.arguments().isEmpty() || asks) && step.receiver() != null)
                || (OutcomeWords.isOfJdk(step) && step.name().matches("asList|get"));
    }
}
