package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.write.Behaviour.Verb;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * Says what the checked step of a script does, whatever the case.
 *
 * @param checked the steps after it only read what it gave or changed
 * @param mutated the class that has the mutant
 */
record EffectWords(
        OutcomeWords outcome,
        int checked,
        ArgumentWords arguments,
        Optional<GivenValue> given,
        MainSource source,
        Type mutated) {
    /** Methods that make an object from their input, and so set its properties. */
    static final String MAKES =
            "(parse|decode|read|create|new|make|of|from|valueOf|copy|clone|with)([A-Z].*)?";

    /** What the checked step does, with no condition yet. */
    Behaviour plain(Target target) {
        ScriptStep step = arguments.steps().get(checked);
        String owner = outcome.typeName(step.owner());
        boolean ownClass =
                TestClasses.isNamedAfter(target.className(), step.owner().getClassName());
        String method = OutcomeWords.nameOf(step.name());
        String name =
                step.constructs()
                        ? (ownClass ? "constructor" : owner + " constructor")
                        : !ownClass && method.matches(SetUpWords.COMMON)
                                ? owner + " " + method
                                : method;
        // A library's method only drives the object that the test is about.
        name =
                driven().map(
                                made ->
                                        Identifiers.words(outcome.typeName(made))
                                                .replaceFirst(".* ", ""))
                        .orElse(name);
        List<ScriptStep> readers = arguments.steps().subList(checked + 1, arguments.steps().size());
        boolean accepts =
                step.constructs()
                        && outcome.difference().withMutant() instanceof StepOutcome.Threw
                        && !arguments.special(checked).noun().isEmpty();
        if (given.isPresent() && !accepts && (readers.isEmpty() || given.get().step() == checked)) {
            return readers.isEmpty()
                    ? new Behaviour(
                            name,
                            Verb.RETURN,
                            given.get().quality() + " " + given.get().property(),
                            "")
                    : method.matches("get([A-Z].*)?")
                            ? new Behaviour(
                                    name, Verb.RETURN, "given " + given.get().property(), "")
                            : new Behaviour(name, Verb.SET, given.get().property(), "");
        }
        ScriptStep last = outcome.difference().script().last();
        Behaviour plain =
                outcome.of(
                        name,
                        readers,
                        outcome.types()
                                .callee(last)
                                .flatMap(Callee::madeClass)
                                .filter(
                                        made ->
                                                outcome.difference().today()
                                                        instanceof StepOutcome.Completed)
                                .orElse(last.result()));
        return readers.isEmpty() || !(outcome.difference().today() instanceof StepOutcome.Returned)
                ? plain
                : withEffect(plain, readers);
    }

    /** What the Javadoc calls the checked step's result; nothing if that only repeats its name. */
    String documented() {
        ScriptStep step = arguments.steps().get(checked);
        String noun = outcome.types().callee(step).map(source::resultOf).orElse("");
        return Identifiers.words(step.name() + " " + outcome.typeName(step.owner())).contains(noun)
                ? ""
                : noun;
    }

    /** A method that gives nothing new is checked by what it did to an object. */
    private Behaviour withEffect(Behaviour plain, List<ScriptStep> readers) {
        ScriptStep step = arguments.steps().get(checked);
        boolean command =
                step.result().equals(Type.VOID_TYPE)
                        || outcome.types().callee(step).filter(Callee::returnsThis).isPresent();
        Value read = Objects.requireNonNullElse(readers.get(0).receiver(), Value.NULL);
        if (step.arguments().contains(read)
                && !(command
                        && readers.get(0).name().equals("toString")
                        && OutcomeWords.property(readers).isEmpty())
                && read instanceof Value.ResultOf) {
            String parameter =
                    ValueWords.nameOf(arguments.parameter(step, step.arguments().indexOf(read)));
            return new Behaviour(
                    plain.subject(),
                    Verb.UPDATE,
                    (parameter + " " + OutcomeWords.property(readers)).strip(),
                    "");
        } else if (!command) {
            boolean sets =
                    (step.constructs() || step.name().matches(MAKES))
                                    && !OutcomeWords.isOfJdk(readers.get(0))
                            ? !plain.object().matches("(null|empty|zero|non?) .*")
                                    && !readers.get(readers.size() - 1).name().startsWith("is")
                            : step.result().equals(step.owner()) && !outcome.isTelling();
            return sets && !plain.object().isEmpty()
                    ? new Behaviour(plain.subject(), Verb.SET, plain.object(), "")
                    : plain;
        }
        String holder =
                read instanceof Value.ResultOf made
                        ? outcome.typeName(arguments.steps().get(made.step()).result())
                        : "";
        String property = OutcomeWords.property(readers);
        String what = property.isEmpty() ? holder : property;
        if (what.matches("String(Writer|Builder|Buffer)|CharArrayWriter|ByteArrayOutputStream")) {
            return new Behaviour(
                    plain.subject(), Verb.WRITE, outcome.isTelling() ? "nothing" : "output", "");
        } else if (!outcome.isTelling()) {
            return new Behaviour(plain.subject(), Verb.UPDATE, what, "");
        }
        String last = readers.get(readers.size() - 1).name();
        return new Behaviour(
                plain.subject(),
                Verb.LEAVE,
                last.matches("has[A-Z].*")
                        ? holder + " with " + plain.object()
                        : last.matches("is[A-Z].*")
                                ? holder + " " + plain.object()
                                : (what + " " + outcome.state())
                                        .replaceFirst("(?<=. )(size|length) zero$", "empty"),
                "");
    }

    /** The project's class that is at work, if the checked step is of a library. */
    Optional<Type> driven() {
        ScriptStep call = arguments.steps().get(checked);
        if (OutcomeWords.isOfJdk(call) || source.declares(call.owner(), outcome.types())) {
            return Optional.empty();
        }
        Stream<Type> constants =
                ValueWords.passedIn(arguments.steps())
                        .flatMap(
                                value ->
                                        value instanceof Value.Constant constant
                                                ? Stream.of(constant.type())
                                                : Stream.empty());
        return Stream.concat(
                        arguments.steps().stream()
                                .filter(ScriptStep::constructs)
                                .map(ScriptStep::owner),
                        constants)
                .filter(type -> source.declares(type, outcome.types()))
                // Only a name such as Decoder says what the class does.
                .filter(type -> type.getClassName().matches(".*(er|or|Codec)"))
                .min(Comparator.comparing(type -> !type.equals(mutated)));
    }
}
