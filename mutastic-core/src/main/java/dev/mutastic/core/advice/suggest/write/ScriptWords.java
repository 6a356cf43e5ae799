package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Says what the test of a script shows: the method that it checks, the outcome, and when. */
final class ScriptWords {
    private static final int FEW_ARGUMENTS = 2;
    private static final int MOST_STEPS = 3;
    private static final int LONG_NAME = 80;

    /** Methods that many classes have, whose name alone does not say what is tested. */
    private static final String COMMON =
            "equals|hashCode|toString|compareTo|valueOf|of|get|build|size|isEmpty";

    private final Difference difference;
    private final List<ScriptStep> steps;
    private final Subject subject;
    private final @Nullable EdgeUse edge;
    private final CastRules types;
    private final OutcomeWords outcome;

    /** The step whose result is checked; those after it only read that result. */
    private final int checked;

    ScriptWords(Difference difference, Subject subject, @Nullable EdgeUse edge, CastRules types) {
        this.difference = difference;
        this.steps = difference.script().steps();
        this.subject = subject;
        this.edge = edge;
        this.types = types;
        this.outcome = new OutcomeWords(difference, types);
        int own =
                IntStream.range(0, steps.size())
                        .filter(i -> !OutcomeWords.isOfJdk(steps.get(i)))
                        .max()
                        .orElse(steps.size() - 1);
        this.checked =
                readsResultOfSubject()
                        ? subject.index()
                        : steps.get(own).constructs() ? steps.size() - 1 : own;
    }

    /** Whether getters follow a method that makes a new object, which the test is then about. */
    private boolean readsResultOfSubject() {
        return !subject.step().constructs()
                && types.callee(subject.step()).filter(Callee::returnsThis).isEmpty()
                && IntStream.range(subject.index() + 1, steps.size())
                        .allMatch(
                                i ->
                                        steps.get(i).arguments().isEmpty()
                                                && new Value.ResultOf(i - 1)
                                                        .equals(steps.get(i).receiver()));
    }

    /** The shortest first. */
    List<Behaviour> ways(Target target) {
        ScriptStep step = steps.get(checked);
        String owner = outcome.typeName(step.owner());
        boolean ownClass =
                TestClasses.isNamedAfter(target.className(), step.owner().getClassName());
        String method = OutcomeWords.nameOf(step.name());
        Behaviour plain =
                withEffect(
                        outcome.of(
                                step.constructs()
                                        ? (ownClass ? "constructor" : "new " + owner)
                                        : !ownClass && method.matches(COMMON)
                                                ? Identifiers.lowerFirst(owner) + " " + method
                                                : method,
                                steps.subList(checked + 1, steps.size()),
                                difference.script().last().result()));
        List<Behaviour> ways = new ArrayList<>();
        List<Integer> causes = causes();
        ValueWords brief = new ValueWords(false);
        given().filter(it -> it.step() == subject.index() || checked == subject.index())
                .ifPresent(
                        it -> {
                            ScriptStep gives = steps.get(it.step());
                            Behaviour echo =
                                    new Behaviour(
                                            plain.subject(),
                                            plain.verb(),
                                            "given " + it.parameter(),
                                            "");
                            String special = brief.quality(it.value());
                            boolean set = it.step() < checked && gives.receiver() != null;
                            ways.add(
                                    special.isEmpty()
                                            ? echo.and(
                                                    set
                                                            ? "after "
                                                                    + OutcomeWords.nameOf(
                                                                            gives.name())
                                                            : gives.arguments().size()
                                                                            > FEW_ARGUMENTS
                                                                    ? say(
                                                                            it.step(),
                                                                            brief,
                                                                            FEW_ARGUMENTS)
                                                                    : "")
                                            : echo.and("when " + special));
                        });
        if (edge == null
                && plain.object().equals("same builder")
                && !(difference.withMutant() instanceof StepOutcome.Threw)) {
            ways.add(plain);
        }
        ways.add(plain.and(edge == null ? say(causes, 1, brief, FEW_ARGUMENTS) : edge.words()));
        for (ValueWords words : List.of(brief, new ValueWords(true))) {
            for (int count = 1; count <= MOST_STEPS; count++) {
                ways.add(plain.and(say(causes, count, words, Integer.MAX_VALUE)));
            }
        }
        ways.add(plain.and(say(causes, 1, brief, FEW_ARGUMENTS)).and("on " + owner));
        ways.add(plain.and(say(causes, 1, brief, FEW_ARGUMENTS)).and(outcome.contrast()));
        ways.sort(Comparator.comparing(way -> way.sentence().length() > LONG_NAME));
        return ways;
    }

    /**
     * Whether the test expects back what it gave, so that more than today's code vouches for it.
     */
    boolean expectsWhatItGave() {
        return given().isPresent();
    }

    /**
     * A method that gives nothing is checked by what it did to another object, such as a writer.
     */
    private Behaviour withEffect(Behaviour plain) {
        if (plain.verb() != Behaviour.Verb.RETURN
                || !steps.get(checked).result().equals(Type.VOID_TYPE)) {
            return plain;
        }
        boolean text = difference.script().last().name().equals("toString");
        String holder =
                steps.get(checked + 1).receiver() instanceof Value.ResultOf read && text
                        ? outcome.typeName(steps.get(read.step()).result())
                        : "";
        String state =
                !text
                        ? plain.object()
                        : plain.object().equals("empty string")
                                ? holder + " empty"
                                : plain.object() + " in " + holder;
        return new Behaviour(plain.subject(), Behaviour.Verb.LEAVE, state, "");
    }

    /** An argument of a step, and its name in words. */
    private record Given(int step, String parameter, Value value) {}

    /** The argument that is expected back, from a getter that is named after it. */
    private Optional<Given> given() {
        String property = property(steps.get(steps.size() - 1).name());
        for (int i = steps.size() - 2; i >= 0; i--) {
            ScriptStep step = steps.get(i);
            List<String> names = parameters(step);
            for (int at = 0; at < step.arguments().size(); at++) {
                String name = names.isEmpty() ? "" : names.get(at);
                boolean setter =
                        step.arguments().size() == 1 && property(step.name()).equals(property);
                if (setter || (name.length() > 2 && property.startsWith(property(name)))) {
                    Value value = step.arguments().get(at);
                    return isExpected(value)
                            ? Optional.of(
                                    new Given(i, setter ? "value" : Identifiers.words(name), value))
                            : Optional.empty();
                }
            }
        }
        return Optional.empty();
    }

    private boolean isExpected(Value value) {
        return difference.today() instanceof StepOutcome.Returned today
                && (today.value().equals(value)
                        || (today.value() instanceof Value.Literal one
                                && value instanceof Value.Literal other
                                && Literals.isWhole(one.value())
                                && Literals.isWhole(other.value())
                                && one.value().toString().equals(other.value().toString())));
    }

    /** The steps that make the condition, the one that says most first. */
    private List<Integer> causes() {
        List<Integer> causes = new ArrayList<>();
        if (subject.index() < checked && steps.get(subject.index()).receiver() != null) {
            causes.add(subject.index());
        }
        for (int i = checked; i >= 0; i--) {
            ScriptStep step = steps.get(i);
            boolean command = i < checked && step.result().equals(Type.VOID_TYPE);
            boolean says = !arguments(step, new ValueWords(false), Integer.MAX_VALUE).isEmpty();
            if (!causes.contains(i) && (command || says)) {
                causes.add(i);
            }
        }
        return causes;
    }

    private String say(List<Integer> causes, int count, ValueWords words, int mostArguments) {
        if (causes.isEmpty() && subject.index() < checked) {
            ScriptStep step = subject.step();
            return step.constructs() ? "by default" : "after " + OutcomeWords.nameOf(step.name());
        }
        if (causes.isEmpty() && steps.get(checked).receiver() instanceof Value.ResultOf made) {
            ScriptStep maker = steps.get(made.step());
            boolean says =
                    !maker.constructs()
                            && !maker.name()
                                    .matches(COMMON + "|from|create|builder|(new|get)[A-Z].*");
            return says ? "after " + OutcomeWords.nameOf(maker.name()) : "";
        }
        return causes.stream()
                .limit(count)
                .map(index -> say(index, words, mostArguments))
                .collect(Collectors.joining(" "));
    }

    private String say(int index, ValueWords words, int mostArguments) {
        ScriptStep step = steps.get(index);
        String arguments = arguments(step, words, mostArguments);
        if (index == checked || step.receiver() == null) {
            return arguments.isEmpty() ? "" : "for " + arguments;
        }
        String name = OutcomeWords.nameOf(step.name());
        if (arguments.isEmpty()) {
            return "after " + name;
        }
        boolean setter =
                parameters(step).stream().anyMatch(it -> property(it).equals(property(name)));
        return (setter ? "with " : "after " + name + " with ") + arguments;
    }

    /**
     * Of several, those that the mutated condition looks at are said. Failing that, of more than
     * {@code most} only the special cases are, which are likely the point.
     */
    private String arguments(ScriptStep step, ValueWords words, int most) {
        List<Value> values = step.arguments();
        List<String> names = parameters(step);
        boolean varargs = types.callee(step).filter(it -> it.is(Opcodes.ACC_VARARGS)).isPresent();
        String compared =
                IntStream.range(0, most > FEW_ARGUMENTS || names.size() < 2 ? 0 : names.size())
                        .filter(i -> subject.compared().contains(names.get(i)))
                        .mapToObj(i -> argument(step, values.get(i), names.get(i), words))
                        .filter(said -> !said.isEmpty())
                        .limit(FEW_ARGUMENTS)
                        .collect(Collectors.joining(" and "));
        if (!compared.isEmpty()) {
            return compared;
        }
        return IntStream.range(0, values.size())
                .filter(
                        i ->
                                values.size() <= most
                                        || (!words.quality(values.get(i)).isEmpty()
                                                && !(varargs && i == values.size() - 1)))
                .mapToObj(
                        i ->
                                argument(
                                        step,
                                        values.get(i),
                                        names.isEmpty() ? "" : names.get(i),
                                        words))
                .filter(said -> !said.isEmpty())
                .limit(most)
                .collect(Collectors.joining(" and "));
    }

    /** One of the receiver's own type is said by how it differs from the receiver. */
    private String argument(ScriptStep step, Value value, String name, ValueWords words) {
        if (!(value instanceof Value.ResultOf other
                && step.receiver() instanceof Value.ResultOf self
                && steps.get(other.step()).result().equals(steps.get(self.step()).result()))) {
            boolean foreign =
                    step.name().equals("equals")
                            && !(value instanceof Value.Null || value instanceof Value.Constant)
                            && !words.inFull();
            return foreign ? "other type" : words.argument(value, name);
        }
        ScriptStep one = steps.get(self.step());
        ScriptStep made = steps.get(other.step());
        if (made.equals(one)) {
            return self.equals(other) ? "itself" : "equal instance";
        }
        if (!step.name().matches("equals|compareTo")) {
            String special = arguments(made, words, 1);
            return special.isEmpty() ? words.argument(value, name) : special;
        }
        List<String> own = parameters(one);
        List<String> names = parameters(made);
        String differing =
                IntStream.range(0, names.size())
                        .filter(
                                i ->
                                        own.contains(names.get(i))
                                                && !one.arguments()
                                                        .get(own.indexOf(names.get(i)))
                                                        .equals(made.arguments().get(i)))
                        .mapToObj(i -> Identifiers.words(names.get(i)))
                        .limit(FEW_ARGUMENTS)
                        .collect(Collectors.joining(" and "));
        return "different " + (differing.isBlank() ? "instance" : differing);
    }

    private List<String> parameters(ScriptStep step) {
        return types.callee(step).map(Callee::parameterNames).orElse(List.of()).stream()
                .map(name -> name.matches("[$<].*") ? "" : name)
                .toList();
    }

    private static String property(String name) {
        return name.replaceFirst("^(get|set|is|with)(?=[A-Z])", "").toLowerCase(Locale.ROOT);
    }
}
