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
import org.objectweb.asm.Type;

/** Says what the test of a script shows: the method that it checks, the outcome, and when. */
final class ScriptWords {
    private static final int FEW_ARGUMENTS = 2;
    private static final int MOST_STEPS = 3;

    private final Difference difference;
    private final List<ScriptStep> steps;
    private final Subject subject;
    private final @Nullable EdgeUse edge;
    private final CastRules types;
    private final OutcomeWords outcome;

    /** The last step that is not the JDK's, or else the last. */
    private final int checked;

    ScriptWords(Difference difference, Subject subject, @Nullable EdgeUse edge, CastRules types) {
        this.difference = difference;
        this.steps = difference.script().steps();
        this.subject = subject;
        this.edge = edge;
        this.types = types;
        this.outcome = new OutcomeWords(difference, types);
        this.checked =
                IntStream.range(0, steps.size())
                        .filter(i -> !OutcomeWords.isOfJdk(steps.get(i)))
                        .max()
                        .orElse(steps.size() - 1);
    }

    /** The shortest first. */
    List<Behaviour> ways(Target target) {
        ScriptStep step = steps.get(checked);
        String owner = outcome.typeName(step.owner());
        boolean ownClass =
                TestClasses.isNamedAfter(target.className(), step.owner().getClassName());
        String method = OutcomeWords.nameOf(step.name());
        Behaviour plain =
                outcome.of(
                        step.constructs() ? (ownClass ? "constructor" : "new " + owner) : method,
                        steps.subList(checked + 1, steps.size()),
                        difference.script().last().result());
        List<Behaviour> ways = new ArrayList<>();
        List<Integer> causes = causes();
        ValueWords brief = new ValueWords(false);
        Optional<Integer> giver = giver();
        if (giver.isPresent()) {
            ScriptStep gives = steps.get(giver.get());
            String name = gives.constructs() ? "constructor" : OutcomeWords.nameOf(gives.name());
            ways.add(new Behaviour(plain.subject(), plain.verb(), "value", "given to " + name));
        }
        ways.add(plain.and(edge == null ? say(causes, 1, brief, FEW_ARGUMENTS) : edge.words()));
        for (ValueWords words : List.of(brief, new ValueWords(true))) {
            for (int count = 1; count <= MOST_STEPS; count++) {
                ways.add(plain.and(say(causes, count, words, Integer.MAX_VALUE)));
            }
            ways.add(plain.and(say(causes, 1, words, FEW_ARGUMENTS)).and("on " + owner));
        }
        ways.add(plain.and(say(causes, 1, brief, FEW_ARGUMENTS)).and(outcome.contrast()));
        return ways;
    }

    /**
     * Whether the test expects back what it gave, so that more than today's code vouches for it.
     */
    boolean expectsWhatItGave() {
        return giver().isPresent();
    }

    /** The step that was given the expected value, under the name of the getter that is checked. */
    private Optional<Integer> giver() {
        if (!(difference.today() instanceof StepOutcome.Returned returned)
                || checked != steps.size() - 1) {
            return Optional.empty();
        }
        String property = property(steps.get(checked).name());
        for (int i = checked - 1; i >= 0; i--) {
            ScriptStep step = steps.get(i);
            int at =
                    parameters(step).stream().map(ScriptWords::property).toList().indexOf(property);
            if (at < 0 && step.arguments().size() == 1 && property(step.name()).equals(property)) {
                at = 0;
            }
            if (at >= 0) {
                return step.arguments().get(at).equals(returned.value())
                        ? Optional.of(i)
                        : Optional.empty();
            }
        }
        return Optional.empty();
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
            boolean says = !arguments(step, new ValueWords(false), 1).isEmpty();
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
        return causes.stream()
                .limit(count)
                .map(index -> say(index, words, mostArguments))
                .collect(Collectors.joining(" "));
    }

    private String say(int index, ValueWords words, int mostArguments) {
        ScriptStep step = steps.get(index);
        String arguments = arguments(step, words, mostArguments);
        if (index == checked || step.receiver() == null) {
            return "for " + arguments;
        }
        String name = OutcomeWords.nameOf(step.name());
        if (arguments.isEmpty()) {
            return "after " + name;
        }
        boolean setter =
                parameters(step).stream().anyMatch(it -> property(it).equals(property(name)));
        return (setter ? "with " : "after " + name + " with ") + arguments;
    }

    /** Special cases come first, since they are likeliest to be the point. */
    private String arguments(ScriptStep step, ValueWords words, int most) {
        List<Value> values = step.arguments();
        List<String> names = parameters(step);
        return IntStream.range(0, values.size())
                .boxed()
                .sorted(Comparator.comparing(i -> words.quality(values.get(i)).isEmpty()))
                .map(i -> words.argument(values.get(i), names.isEmpty() ? "" : names.get(i)))
                .filter(said -> !said.isEmpty())
                .limit(most)
                .collect(Collectors.joining(" and "));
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
