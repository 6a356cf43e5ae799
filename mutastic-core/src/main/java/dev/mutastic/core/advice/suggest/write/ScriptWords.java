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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Says what the test of a script shows: the method that it checks, the outcome, and when. */
final class ScriptWords {
    private static final int LONG_NAME = 80;

    /** Methods that many classes have, whose name alone does not say what is tested. */
    private static final String COMMON =
            "equals|hashCode|toString|compareTo|valueOf|of|get|build|size|isEmpty";

    private final Difference difference;
    private final List<ScriptStep> steps;
    private final Subject subject;
    private final @Nullable EdgeUse edge;
    private final CastRules types;
    private final MainSource source;
    private final OutcomeWords outcome;
    private final ConditionWords conditions;
    private final ArgumentWords arguments;
    private final Optional<GivenValue> given;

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
        this.source = source;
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
    }

    /**
     * Whether just getters follow the subject. A new object's defaults are told by their getters.
     */
    private boolean isOnlyRead() {
        boolean refused = difference.withMutant() instanceof StepOutcome.Threw;
        return (subject.index() == steps.size() - 1
                        || !(difference.today() instanceof StepOutcome.Threw))
                && (!subject.step().constructs() || refused || given.isPresent())
                && steps.stream().skip(subject.index() + 1L).allMatch(ScriptWords::isReader)
                && (subject.index() == steps.size() - 1
                        || !difference.script().last().name().equals("build"));
    }

    /**
     * Whether the test expects back what it gave, so that more than today's code vouches for it.
     */
    boolean expectsWhatItGave() {
        return given.isPresent();
    }

    /** The best first. Takes whether a method's name alone will do, as it does after "test". */
    List<Behaviour> ways(Target target, boolean terse) {
        Behaviour plain = plain(target);
        Circumstance own = ofChecked();
        Circumstance earlier = ofEarlierSteps();
        Circumstance best =
                own.or(earlier).or(arguments.relation(checked, conditions.movesBoundary()));
        if (!steps.get(checked).arguments().isEmpty() && best.clause().isEmpty()) {
            best = best.and(Circumstance.when(earlier.clause()));
        }
        Circumstance all = best.and(earlier);
        List<Circumstance> cases = new ArrayList<>();
        if (best.equals(Circumstance.NONE) && outcome.needsCase(plain)) {
            cases.add(values(new ValueWords(false)));
        }
        cases.addAll(
                List.of(
                        best,
                        best.and(arguments.overload(checked)),
                        all,
                        all.and(arguments.relation(checked, true))));
        List<Behaviour> ways = new ArrayList<>();
        if (!outcome.fault().isEmpty() && !conditions.movesBoundary()) {
            ways.add(new Behaviour(plain.subject(), Verb.REJECT, outcome.fault(), ""));
        }
        for (Circumstance each : cases) {
            ways.add(say(plain, each, terse));
        }
        if (terse) {
            // What is left without an outcome to name reads best with no verb.
            ways.replaceAll(Behaviour::terse);
        }
        Behaviour first = outcome.filled(ways.get(0));
        ways.replaceAll(outcome::filled);
        Stream.of(false, true)
                .map(inFull -> values(new ValueWords(inFull)).noun())
                .filter(noun -> !first.sentence().contains(noun))
                .forEach(noun -> ways.add(first.and("with " + noun)));
        ways.add(first.and("on " + outcome.typeName(steps.get(checked).owner())));
        ways.add(first.and(outcome.contrast()));
        ways.sort(Comparator.comparing(way -> way.sentence().length() > LONG_NAME));
        return ways;
    }

    /** What the checked step does, with no condition yet. */
    private Behaviour plain(Target target) {
        ScriptStep step = steps.get(checked);
        String owner = outcome.typeName(step.owner());
        boolean ownClass =
                TestClasses.isNamedAfter(target.className(), step.owner().getClassName());
        String method = OutcomeWords.nameOf(step.name());
        String name =
                step.constructs()
                        ? (ownClass ? "constructor" : owner + " constructor")
                        : !ownClass && method.matches(COMMON) ? owner + " " + method : method;
        name = Identifiers.lowerFirst(name);
        List<ScriptStep> readers = steps.subList(checked + 1, steps.size());
        if (given.isPresent() && (readers.isEmpty() || given.get().step() == checked)) {
            return readers.isEmpty()
                    ? new Behaviour(
                            name,
                            Verb.RETURN,
                            given.get().quality() + " " + given.get().property(),
                            "")
                    : new Behaviour(name, Verb.SET, given.get().property(), "");
        }
        Behaviour plain = outcome.of(name, readers, difference.script().last().result());
        return readers.isEmpty() || !(difference.today() instanceof StepOutcome.Returned)
                ? plain
                : withEffect(plain, readers);
    }

    /** A method that gives nothing new is checked by what it did to an object. */
    private Behaviour withEffect(Behaviour plain, List<ScriptStep> readers) {
        ScriptStep step = steps.get(checked);
        boolean command =
                step.result().equals(Type.VOID_TYPE)
                        || types.callee(step).filter(Callee::returnsThis).isPresent();
        if (!command) {
            boolean sets =
                    step.result().equals(step.owner())
                            && !outcome.isTelling()
                            && !plain.object().isEmpty();
            return sets ? new Behaviour(plain.subject(), Verb.SET, plain.object(), "") : plain;
        }
        String holder =
                readers.get(0).receiver() instanceof Value.ResultOf read
                        ? outcome.typeName(steps.get(read.step()).result())
                        : "";
        String property = OutcomeWords.property(readers);
        String what = property.isEmpty() ? holder : property;
        if (!outcome.isTelling()) {
            return new Behaviour(plain.subject(), Verb.UPDATE, what, "");
        }
        boolean flag = readers.get(readers.size() - 1).name().matches("is[A-Z].*");
        return new Behaviour(
                plain.subject(),
                Verb.LEAVE,
                flag ? holder + " " + plain.object() : what + " " + outcome.state(),
                "");
    }

    private Behaviour say(Behaviour plain, Circumstance when, boolean terse) {
        ScriptStep step = steps.get(checked);
        Optional<Callee> callee = types.callee(step);
        if (conditions.changesCase() && plain.verb() != Verb.THROW) {
            boolean text =
                    step.result().equals(Type.getType(String.class))
                            && !(difference.withMutant() instanceof StepOutcome.Threw);
            return new Behaviour(
                    plain.subject(), text ? Verb.NORMALIZE : Verb.IGNORE, "case", when.clause());

        } else if (when.equals(Circumstance.NONE) && plain.verb() == Verb.THROW) {
            String reason = callee.map(it -> source.reasonFor(it, plain.object())).orElse("");
            return reason.isEmpty()
                    ? plain
                    : new Behaviour(plain.subject(), Verb.THROW, "", reason);
        } else if (checked == steps.size() - 1 && outcome.isAmong(step.arguments())) {
            return new Behaviour(
                    plain.subject(),
                    Verb.LEAVE,
                    (when.noun().matches("(null.*)?") ? "input" : when.noun()) + " unchanged",
                    when.clause());
        }
        boolean unnamed = plain.verb() == Verb.RETURN && plain.object().isEmpty();
        if (unnamed
                && (edge != null
                        || (subject.near() && conditions.movesBoundary())
                        || when.clause().equals("by default"))
                && !outcome.brief().isEmpty()
                && !(difference.withMutant() instanceof StepOutcome.Threw)) {
            return new Behaviour(plain.subject(), Verb.RETURN, outcome.brief(), when.condition());
        }
        String documented = unnamed ? callee.map(source::resultOf).orElse("") : "";
        // A name that repeats the method's says no more than the method's alone.
        boolean repeats = Identifiers.words(step.name()).contains(documented);
        if (!repeats
                && (when.noun().isEmpty()
                        || SourceType.of(step.result()).unboxed().isPrimitive())) {
            return new Behaviour(plain.subject(), Verb.RETURN, documented, when.condition());
        }
        String inputs = arguments.names(checked);
        if (unnamed
                && when.equals(Circumstance.NONE)
                && !terse
                && !inputs.isEmpty()
                && SourceType.of(step.result()).unboxed().isPrimitive()) {
            return new Behaviour(plain.subject(), Verb.COMPUTE, "result", "from " + inputs);
        }
        return outcome.under(plain, when, checked < steps.size() - 1 || step.constructs());
    }

    /** What the checked step is given, or what the mutated code says must then hold. */
    private Circumstance ofChecked() {
        if (edge != null) {
            return Circumstance.when(edge.words());
        }
        Circumstance special = arguments.special(checked);
        Circumstance ofCode = conditions.of(difference, subject.near());
        // A text that must have a length may have any signs.
        boolean incidental =
                conditions.movesBoundary()
                        && !ofCode.equals(Circumstance.NONE)
                        && !special.noun().matches("(empty|zero|null|largest|smallest)\\b.*");
        return special.noun().isEmpty() || incidental
                ? ofCode.or(arguments.constants(checked)).or(special)
                : special;
    }

    /** What was done to the checked step's receiver, or what that was made from. */
    private Circumstance ofEarlierSteps() {
        Value receiver = steps.get(checked).receiver();
        for (int i = checked - 1; i >= 0; i--) {
            ScriptStep step = steps.get(i);
            boolean gives = new Value.ResultOf(i).equals(receiver);
            boolean acts =
                    Objects.equals(step.receiver(), receiver)
                            && (receiver != null || step.result().equals(Type.VOID_TYPE));
            // What only builds an argument, or a builder, is no part of the case.
            if (OutcomeWords.isOfJdk(step)
                    || !(gives || acts)
                    || (gives && step.receiver() != null && !step.result().equals(step.owner()))) {
                continue;
            }
            String name = OutcomeWords.nameOf(step.name());
            if (step.name().equals(steps.get(checked).name())) {
                return Circumstance.when("on second call");
            } else if (acts || step.receiver() != null) {
                return Circumstance.when("after " + name);
            } else if (!step.constructs()
                    && !name.matches(COMMON + "|create|builder|(new|get|of|from)[A-Z].*")
                    && (step.arguments().isEmpty() || StepUses.in(step).findAny().isPresent())) {
                return Circumstance.when("for " + name);
            }
            Circumstance special = given.isPresent() ? Circumstance.NONE : arguments.special(i);
            if (!special.equals(Circumstance.NONE)) {
                return steps.get(checked).arguments().isEmpty()
                        ? special
                        : Circumstance.when(special.condition().replaceFirst("^for ", "with "));
            }
        }
        if (steps.get(checked).arguments().isEmpty()
                && steps.get(checked).receiver() instanceof Value.Constant constant
                && !constant.name().equals("INSTANCE")) {
            return Circumstance.given(Identifiers.words(constant.name()));
        }
        boolean fresh =
                checked == 1
                        && steps.get(0).constructs()
                        && (subject.index() == 0
                                || steps.stream().allMatch(step -> step.arguments().isEmpty()));
        return fresh
                        && given.isEmpty()
                        && checked == steps.size() - 1
                        && !(difference.today() instanceof StepOutcome.Threw)
                        && !steps.get(1).result().equals(steps.get(0).result())
                ? Circumstance.when("by default")
                : Circumstance.NONE;
    }

    /** Those of the checked step, or else of the one that makes its receiver. */
    private Circumstance values(ValueWords words) {
        Circumstance own = arguments.values(checked, words);
        return steps.get(checked).receiver() instanceof Value.ResultOf made
                        && steps.get(made.step()).receiver() == null
                ? own.or(arguments.values(made.step(), words))
                : own;
    }

    private static boolean isReader(ScriptStep step) {
        return (step.arguments().isEmpty() && step.receiver() != null)
                || (OutcomeWords.isOfJdk(step) && step.name().matches("asList|get"));
    }
}
