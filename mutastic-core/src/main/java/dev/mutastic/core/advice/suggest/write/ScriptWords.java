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
                                                || (isCommand()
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
        Circumstance own = ofChecked();
        // The names in code that is far from the call are better than none.
        Circumstance far =
                conditions.movesBoundary() && !conditions.isIn(steps.get(checked).owner())
                        ? ofCode(true)
                        : Circumstance.NONE;
        List<Circumstance> cases = cases(plain, own, far);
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

    /** The ways to say the case, each fuller than the one before. */
    private List<Circumstance> cases(Behaviour plain, Circumstance own, Circumstance far) {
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
                                    topic.noun().startsWith("invalid ") ? topic.noun() : "")));
        } else if (weak
                && topic.noun().contains(" ")
                && conditions.characters().stream().noneMatch(Character::isLetterOrDigit)) {
            cases.add(topic);
        } else if (best.noun().isEmpty() && (best.clause().isEmpty() || (weak && vague))) {
            cases.add(
                    topic.or(topics.branch())
                            .or(
                                    vague
                                            ? ofCode(true)
                                                    .or(
                                                            plain.object().isEmpty()
                                                                            && !effect.documented()
                                                                                    .isEmpty()
                                                                    ? Circumstance.NONE
                                                                    : values())
                                                    .or(validity(plain))
                                                    .or(best)
                                                    .or(
                                                            conditions
                                                                    .withLocals()
                                                                    .of(difference, true))
                                                    .or(
                                                            checked == steps.size() - 1
                                                                    ? new OverloadWords(arguments)
                                                                            .overload(checked)
                                                                    : Circumstance.NONE)
                                            : Circumstance.NONE)
                            .or(best));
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

    /** What the checked step is given, or what the mutated code says must then hold. */
    private Circumstance ofChecked() {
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
    private Circumstance ofCode(boolean near) {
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
                && isCommand()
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

    private boolean isCommand() {
        return !subject.step().constructs()
                && (subject.step().result().equals(Type.VOID_TYPE)
                        || types.callee(subject.step()).filter(Callee::returnsThis).isPresent());
    }

    private static boolean isReader(ScriptStep step) {
        boolean asks =
                step.name().matches("(get|is|has)([A-Z].*)?|toString")
                        && step.arguments().stream().allMatch(Value.Constant.class::isInstance);
        return ((step.arguments().isEmpty() || asks) && step.receiver() != null)
                || (OutcomeWords.isOfJdk(step) && step.name().matches("asList|get"));
    }
}
