package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.lab.Survey;
import dev.mutastic.core.advice.suggest.script.InputChange;
import dev.mutastic.core.advice.suggest.script.InputPlace;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.mutants.Mutant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Chooses what to change in a test that reaches a mutant, the likeliest first. */
public final class InputChanges {
    private final ModuleCode code;
    private final boolean allowed;
    private final Type result;
    private final Api api;
    private final NearbyConstants nearby;

    public InputChanges(Mutant mutant, ModuleCode code) {
        this.code = code;
        this.allowed = code.takesVariedArguments(ModuleCode.methodOf(mutant));
        this.result = Numbers.unboxed(Type.getReturnType(mutant.site().method().desc));
        this.api = code.apiFor(mutant, true);
        this.nearby = new NearbyConstants(mutant.site(), code.leadingTo(mutant), code.types());
    }

    /** Whether the mutant's own method may get arguments that no test gave it. */
    public boolean areAllowed() {
        return allowed;
    }

    /** Only its mocks' answers, if the test calls code that must not get invented arguments. */
    public List<InputChange> of(Survey survey) {
        List<Survey.Input> inputs =
                survey.inputs().stream()
                        .filter(input -> input.place().kind() != InputPlace.Kind.ANSWER)
                        .toList();
        boolean inside = allowed && inputs.stream().allMatch(input -> staysInside(input.place()));
        List<InputChange> answers = MockAnswers.in(survey, inside);
        // What a method returns has often come straight from a mock.
        Stream<InputChange> likely =
                answers.stream()
                        .filter(answer -> Numbers.unboxed(answer.place().type()).equals(result));
        List<InputChange> own = inside ? ofArguments(new Survey(inputs, survey.gap())) : List.of();
        return Stream.of(likely, own.stream(), answers.stream())
                .flatMap(each -> each)
                .distinct()
                .toList();
    }

    private List<InputChange> ofArguments(Survey survey) {
        List<Function<Survey.Input, List<Value>>> kinds =
                List.of(
                        input ->
                                input.value() == null || survey.gap() == 0
                                        ? List.of()
                                        : ClosingScripts.moved(input.value(), survey.gap()),
                        this::atEdges,
                        this::plainOthers,
                        input ->
                                Hierarchy.isReference(input.place().type())
                                                && isOfMain(input.place())
                                        ? List.of(Value.NULL)
                                        : List.of());
        List<Survey.Input> nearestFirst = new ArrayList<>(survey.inputs());
        Collections.reverse(nearestFirst);
        Set<InputChange> changes = new LinkedHashSet<>();
        for (Function<Survey.Input, List<Value>> kind : kinds) {
            for (Survey.Input input : nearestFirst) {
                kind.apply(input).stream()
                        .filter(value -> !value.equals(input.value()))
                        .forEach(value -> changes.add(new InputChange(input.place(), value)));
            }
        }
        nearestFirst.stream()
                .map(Survey.Input::place)
                .filter(place -> place.kind() == InputPlace.Kind.CALL && isOfMain(place))
                .forEach(place -> changes.add(new InputChange(place, null)));
        return List.copyOf(changes);
    }

    private List<Value> atEdges(Survey.Input input) {
        List<Number> edges = nearby.edges();
        return input.value() instanceof Literal literal
                        && !edges.isEmpty()
                        && !(literal.value() instanceof Boolean)
                ? NearbyScripts.atEdges(literal, new LinkedHashSet<>(edges), edges).stream()
                        .limit(6)
                        .toList()
                : List.of();
    }

    private List<Value> plainOthers(Survey.Input input) {
        if (input.value() instanceof Value.Constant constant) {
            return api.constantsOf(constant.type()).stream()
                    .filter(
                            each ->
                                    each instanceof Value.Constant other
                                            && other.owner().equals(constant.owner()))
                    .limit(4)
                    .toList();
        }
        if (!(input.value() instanceof Literal literal)) {
            return List.of();
        }
        List<Value> found = new ArrayList<>(NearbyScripts.extremes(literal, Type.INT_TYPE));
        if (literal.value() instanceof String text) {
            found.add(new Literal(InventedLiterals.flipCase(text)));
        }
        Number number = Numbers.in(literal);
        if (number != null) {
            found.add(Numbers.as(Numbers.typeOf(literal), number.longValue() + 1));
            found.add(Numbers.as(Numbers.typeOf(literal), number.longValue() * 10));
        }
        return found;
    }

    private boolean isOfMain(InputPlace place) {
        return place.call() != null
                && code.types().inProject(place.call().owner().getInternalName());
    }

    private boolean staysInside(InputPlace place) {
        ScriptStep call = place.call();
        if (call == null) {
            return true;
        }
        return isOfMain(place)
                ? code.types().resolve(call).stream()
                        .filter(member -> code.types().inProject(member.owner().name))
                        .allMatch(code::takesVariedArguments)
                : !Platform.leadsOutward(
                        call.owner().getInternalName(), call.name(), call.descriptor());
    }
}
