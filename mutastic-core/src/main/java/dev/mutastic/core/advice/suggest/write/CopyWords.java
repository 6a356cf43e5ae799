package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ChangedValue;
import dev.mutastic.core.advice.suggest.script.InputChange;
import dev.mutastic.core.advice.suggest.script.InputPlace;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.ValuePlace;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.source.CallText;
import dev.mutastic.core.mutants.source.Lexed;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Says what a copy of a test shows with its new assertion. */
record CopyWords(
        ChangedValue changed,
        Addition addition,
        NamesInScope scope,
        Mutant mutant,
        MainSource source) {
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
                                                    "(assert|verify|when|given|then|will|is|has|contains)([A-Z].*)?"))
                            .reduce((earlier, later) -> later)
                            // A helper's name says less than that of the test.
                            .filter(name -> !scope.hasMethod(name))
                            .or(this::mutatedIfPublic)
                            .orElse(
                                    Identifiers.lowerFirst(
                                            spot.method()
                                                    .replaceFirst("^(test|should)_?(?=.)", ""))));
        }
        int own = steps.size();
        while (own > 0 && OutcomeWords.isOfJdk(steps.get(own - 1))) {
            own--;
        }
        boolean called = spot.kind() == ValuePlace.Kind.RESULT;
        // Getters of a call's result only read what that call made.
        own = called && !spot.name().matches("get.*|build|<init>") ? 0 : own;
        String subject =
                own > 0
                        ? steps.get(own - 1).name()
                        : called ? calledName() : action.orElse(spot.name());
        OutcomeWords outcome = new OutcomeWords(changed.difference(), scope.types());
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
        String scenario = scenario(spot.method(), subject);
        List<Behaviour> ways = new ArrayList<>();
        String after = cause.map(it -> "after " + OutcomeWords.nameOf(it)).orElse("");
        ways.addAll(echoes(plain, scenario));
        ConditionWords conditions = new ConditionWords(mutant, source);
        boolean near = called && mutant.site().method().name.equals(spot.name());
        Circumstance ofCode = conditions.of(changed.difference(), near);
        Circumstance passed = varied().or(own == 0 ? argument() : Circumstance.NONE);
        Circumstance given = conditions.movesBoundary() ? ofCode.or(passed) : passed.or(ofCode);
        if (!given.equals(Circumstance.NONE)) {
            ways.add(outcome.under(plain, given, false));
        }
        // The old name tells the case better than a getter that happens to come last.
        if (!after.isEmpty() && !after.matches("after (get|is|to|as|new)([A-Z].*)?")) {
            boolean changes =
                    !called
                            && own > 0
                            && plain.verb() == Behaviour.Verb.RETURN
                            && !outcome.isTelling();
            ways.add(
                    changes
                            ? new Behaviour(
                                    OutcomeWords.nameOf(cause.orElseThrow()),
                                    Behaviour.Verb.UPDATE,
                                    OutcomeWords.property(steps),
                                    "")
                            : plain.and(after));
        }
        // One word that is left of the old name, such as "type" or "good", tells no case.
        if (!scenario.matches("\\w+ \\w+ .*")) {
            ways.add(plain);
        }
        ways.add(plain.and(scenario));
        ways.add(plain.and(overload()).and(scenario));
        ways.add(plain.and(after).and(scenario));
        ways.add(plain.and(scenario).and("on " + Identifiers.words(spot.name())));

        return ways.stream()
                .map(way -> withNoun(way, near && steps.isEmpty()))
                .map(outcome::filled)
                .toList();
    }

    /** Where the value is the answer that the copy gives a mock. */
    private List<Behaviour> echoes(Behaviour plain, String scenario) {
        InputChange input = changed.input();
        ScriptStep asked = input == null ? null : input.place().call();
        if (asked == null || !changed.expectsItsInput()) {
            return List.of();
        }
        Behaviour echo =
                new Behaviour(plain.subject(), plain.verb(), "result of " + asked.name(), "");
        return List.of(
                echo, echo.and(overload()), echo.and(scenario), echo.and(overload()).and(scenario));
    }

    /** With the name that the Javadoc or the test has for the value, where the outcome has none. */
    private Behaviour withNoun(Behaviour way, boolean ofMutated) {
        String noun =
                ofMutated
                        ? source.resultOf(
                                Callee.of(mutant.site().owner().node(), mutant.site().method()))
                        : "";
        String variable = addition.value();
        if (noun.isEmpty()
                && changed.difference().script().steps().isEmpty()
                && variable.matches("(?!result|actual|value)[a-z]\\w{3,}")
                && !variable.equals(way.subject())) {
            noun = Identifiers.words(variable);
        }
        return way.verb() == Behaviour.Verb.RETURN && way.object().isEmpty()
                ? new Behaviour(way.subject(), way.verb(), noun, way.condition())
                : way;
    }

    /** What the copy does otherwise than the test. */
    private Circumstance varied() {
        InputChange input = changed.input();
        if (input == null) {
            return Circumstance.NONE;
        }
        Value value = input.value();
        InputPlace place = input.place();
        if (value == null) {
            return Circumstance.when("after second " + OutcomeWords.nameOf(place.name()));
        }
        ScriptStep call = place.call();
        if (place.kind() == InputPlace.Kind.ANSWER && call != null) {
            String answer =
                    value instanceof Value.Literal literal && literal.value() instanceof Boolean
                            ? literal.value().toString()
                            : ValueWords.quality(value);
            return Circumstance.when(
                    "when " + call.name() + " returns " + (answer.isEmpty() ? "value" : answer));
        }
        String name =
                call == null
                        ? place.name()
                        : scope.types()
                                .callee(call)
                                .map(Callee::parameterNames)
                                .filter(names -> place.argument() < names.size())
                                .map(names -> names.get(place.argument()))
                                .orElse("");
        String special = new SpecialValues(Set.of()).of(value, name);
        return Circumstance.given(special.isEmpty() ? ValueWords.argument(value, name) : special);
    }

    private List<Behaviour> waysForMock(String action) {
        boolean never =
                changed.difference().today().equals(new StepOutcome.Returned(new Value.Literal(0)));
        Behaviour plain =
                new Behaviour(
                        OutcomeWords.nameOf(action),
                        never ? Behaviour.Verb.NOT_CALL : Behaviour.Verb.CALL,
                        OutcomeWords.nameOf(changed.difference().script().last().name()),
                        "");
        String given =
                changed.difference().script().last().arguments().stream()
                        .map(value -> ValueWords.argument(value, ""))
                        .filter(words -> words.matches("\\p{Alpha}.*"))
                        .findFirst()
                        .map(words -> "with " + words)
                        .orElse("");
        Behaviour onMock = plain.and("on " + Identifiers.words(changed.spot().name()));
        return List.of(
                plain,
                plain.and(scenario(changed.spot().method(), action)),
                plain.and(given),
                onMock,
                onMock.and(scenario(changed.spot().method(), action)));
    }

    private Optional<String> mutatedIfPublic() {
        MethodNode method = mutant.site().method();
        return Optional.of(method.name)
                .filter(name -> Modifier.isPublic(method.access) && !name.startsWith("<"));
    }

    /** The {@code get} of a future or an optional stands for the call that gave that. */
    private String calledName() {
        String name = changed.spot().name();
        // A helper's name says nothing of what is tested.
        if (scope.hasMethod(name)) {
            return mutatedIfPublic().orElse(name);
        }
        CallText call = addition.call();
        int index = call == null ? 0 : addition.method().calls().indexOf(call);
        if (call == null || index == 0 || !name.matches("get|join|orElseThrow")) {
            return name;
        }
        CallText before = addition.method().calls().get(index - 1);
        return before.from() == call.from() || before.use() == CallText.Use.KEPT
                ? before.name()
                : name;
    }

    /** What tells the call from one of another overload: its variables, and its other arguments. */
    private String overload() {
        CallText call = addition.call();
        Matcher found =
                Pattern.compile("\\b" + Pattern.quote(calledName()) + "\\(([^()]+)\\)")
                        .matcher(call == null ? "" : new Lexed(call.value(), false).code());
        if (!found.find()) {
            return "";
        }
        List<String> arguments =
                Stream.of(found.group(1).split(",", -1)).map(String::strip).toList();
        List<String> words =
                new ArrayList<>(
                        arguments.stream()
                                .filter(Identifiers::isJavaName)
                                .map(Identifiers::words)
                                .toList());
        int others = arguments.size() - words.size();
        if (others > 0) {
            words.add(others == 1 ? "one value" : others + " values");
        }
        return "with " + String.join(" and ", words);
    }

    /** The call's first argument, if that is a constant or a special case. */
    private Circumstance argument() {
        CallText call = addition.call();
        if (call == null) {
            return Circumstance.NONE;
        }
        Matcher found =
                Pattern.compile("\\b" + Pattern.quote(call.name()) + PLAIN_ARGUMENT)
                        .matcher(addition.method().text())
                        .region(call.from(), call.to());
        if (!found.find()) {
            return Circumstance.NONE;
        }
        if (found.group(1) != null) {
            // The name of a variable seldom tells the case, as that of a constant does.
            return Circumstance.given(
                    found.group(1).matches("[A-Z_\\d]+|null")
                            ? Identifiers.words(found.group(1))
                            : "");
        }
        Object value = found.group(2) != null ? Integer.valueOf(found.group(2)) : found.group(3);
        return Circumstance.given(new SpecialValues(Set.of()).of(new Value.Literal(value), ""));
    }

    /** The case that the old test's name tells. */
    private static String scenario(String test, String subject) {
        String words =
                Identifiers.words(test)
                        .replaceFirst("^(test |should |given |when )+", "")
                        .replaceFirst("^" + Pattern.quote(Identifiers.words(subject)) + "\\b ?", "")
                        .replaceFirst(" (should|then|returns|throws) .*", "");
        // What repeats the method's name, or only says that all is well, tells no case.
        String method = Identifiers.words(subject);
        words =
                Stream.of(words.split(" ", -1))
                        .filter(
                                word ->
                                        !word.matches("good|simple|basic|ok|works|test|\\d")
                                                && !(word.length() > 2 && method.contains(word)))
                        .collect(Collectors.joining(" "))
                        .replaceFirst("(^| )(to|of|and|with|for)$", "");
        if (words.isEmpty() || words.matches("(with|for|when|on|in|from) .*")) {
            return words;
        }
        return "for " + words;
    }
}
