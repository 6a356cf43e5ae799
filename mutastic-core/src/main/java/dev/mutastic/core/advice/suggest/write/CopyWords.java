package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ChangedValue;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.ValuePlace;
import dev.mutastic.core.mutants.source.CallText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;

/** Says what a copy of a test shows with its new assertion. */
record CopyWords(ChangedValue changed, Addition addition, CastRules types) {
    /** A variable, a constant, a number or a short text. */
    private static final String PLAIN_ARGUMENT =
            "\\(\\s*(?:(?:\\w+\\.)*([A-Za-z]\\w{2,20})|(-?\\d{1,9})|\"([^\"\\\\]{0,12})\")\\s*[,)]";

    /**
     * The shortest first.
     *
     * @param action the last method that the test calls before it gets to the value
     */
    List<Behaviour> ways(Optional<String> action) {
        ValuePlace spot = changed.spot();
        List<ScriptStep> steps = changed.difference().script().steps();
        if (changed.countsCalls()) {
            return waysForMock(
                    addition.method().calls().stream()
                            .filter(call -> call.use() != CallText.Use.PASSED)
                            .map(CallText::name)
                            .filter(
                                    name ->
                                            !name.matches(
                                                    "(assert|verify|then|will|is|has|contains)([A-Z].*)?"))
                            .reduce((earlier, later) -> later)
                            .orElse(spot.method()));
        }
        int own = steps.size();
        while (own > 0 && OutcomeWords.isOfJdk(steps.get(own - 1))) {
            own--;
        }
        boolean called = spot.kind() == ValuePlace.Kind.RESULT;
        String subject =
                own > 0
                        ? steps.get(own - 1).name()
                        : called ? spot.name() : action.orElse(spot.name());
        OutcomeWords outcome = new OutcomeWords(changed.difference(), types);
        Behaviour plain =
                outcome.of(
                        OutcomeWords.nameOf(subject),
                        steps.subList(own, steps.size()),
                        steps.isEmpty()
                                ? Type.getType(spot.descriptor())
                                : steps.get(steps.size() - 1).result());
        Optional<String> cause =
                (called && own > 0 ? Optional.of(spot.name()) : action)
                        .filter(it -> !it.equals(subject));
        String argument = own == 0 ? argument() : "";
        String scenario = scenario(spot.method(), subject);
        List<Behaviour> ways = new ArrayList<>();
        String after = cause.map(it -> "after " + OutcomeWords.nameOf(it)).orElse("");
        if (!argument.isEmpty()) {
            ways.add(plain.and("for " + argument));
        }
        // The old name tells the case better than a getter that happens to come last.
        if (!after.isEmpty() && !after.matches("after (get|is|to|as)([A-Z].*)?")) {
            ways.add(plain.and(after));
        }
        ways.add(plain.and(scenario));
        ways.add(plain.and(after).and(scenario));
        ways.add(plain.and(scenario).and("on " + Identifiers.words(spot.name())));
        ways.add(plain.and(scenario).and(outcome.contrast()));
        return ways;
    }

    private List<Behaviour> waysForMock(String action) {
        boolean never =
                changed.difference().today().equals(new StepOutcome.Returned(new Value.Literal(0)));
        Behaviour plain =
                new Behaviour(
                        OutcomeWords.nameOf(action),
                        never ? Behaviour.Verb.NOT_CALL : Behaviour.Verb.CALL,
                        OutcomeWords.nameOf(changed.difference().script().last().name()),
                        "on " + Identifiers.words(changed.spot().name()));
        return List.of(plain, plain.and(scenario(changed.spot().method(), action)));
    }

    private String argument() {
        CallText call = addition.call();
        if (call == null) {
            return "";
        }
        Matcher found =
                Pattern.compile("\\b" + Pattern.quote(call.name()) + PLAIN_ARGUMENT)
                        .matcher(addition.method().text())
                        .region(call.from(), call.to());
        if (!found.find()) {
            return "";
        }
        if (found.group(1) != null) {
            return Identifiers.words(found.group(1));
        }
        Object value = found.group(2) != null ? Integer.valueOf(found.group(2)) : found.group(3);
        return new ValueWords(false).argument(new Value.Literal(value), "");
    }

    /** The case that the old test's name tells. */
    private static String scenario(String test, String subject) {
        String words =
                Identifiers.words(test)
                        .replaceFirst("^(test |should |given |when )+", "")
                        .replaceFirst("^" + Pattern.quote(Identifiers.words(subject)) + "\\b ?", "")
                        .replaceFirst(" (should|then|returns|throws) .*", "");
        if (words.isEmpty() || words.matches("(with|for|when|on|in|from) .*")) {
            return words;
        }
        return "for " + words;
    }
}
