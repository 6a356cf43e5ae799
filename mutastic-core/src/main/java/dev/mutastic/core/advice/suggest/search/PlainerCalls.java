package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.InputRange;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.objectweb.asm.tree.ClassNode;

/** The scripts in which one step of a finding is made as a person would make it. */
record PlainerCalls(SearchMaterial material) {
    private static final int MOST_CONSTANTS = 3;

    List<Script> of(Script script, int at) {
        return Stream.of(
                        withinBounds(script, at),
                        onUsualObject(script, at),
                        withEverydayConstants(script, at),
                        inOnePiece(script, at),
                        withoutCopy(script, at),
                        withoutTransfer(script, at))
                .flatMap(List::stream)
                .toList();
    }

    private List<Script> onUsualObject(Script script, int at) {
        ScriptStep step = script.steps().get(at);
        UnaryOperator<Value> shift = Scripts.renumbering(i -> i + at);
        return material.all()
                .usual()
                .of(step.result())
                .filter(recipe -> step.receiver() == null && at < script.steps().size() - 1)
                .map(
                        recipe ->
                                PlainerScripts.replacing(
                                        script,
                                        at,
                                        recipe.stream()
                                                .map(each -> Scripts.mapLeaves(each, shift))
                                                .toList(),
                                        new Value.ResultOf(at + recipe.size() - 1)))
                .toList();
    }

    /** With another of its class's constants in the place of one such as {@code NaN}. */
    private List<Script> withEverydayConstants(Script script, int at) {
        List<Script> found = new ArrayList<>();
        ScriptStep step = script.steps().get(at);
        for (Value old : Scripts.operands(step)) {
            ClassNode owner =
                    old instanceof Value.Constant constant && ArgumentOddness.ofCase(old) > 0
                            ? material.types().find(constant.owner().getInternalName())
                            : null;
            if (owner != null && old instanceof Value.Constant constant) {
                owner.fields.stream()
                        .filter(
                                field ->
                                        Modifier.isPublic(field.access)
                                                && Modifier.isStatic(field.access)
                                                && field.desc.equals(
                                                        constant.type().getDescriptor()))
                        .map(
                                field ->
                                        new Value.Constant(
                                                constant.owner(), field.name, constant.type()))
                        .filter(other -> ArgumentOddness.ofCase(other) == 0)
                        .limit(MOST_CONSTANTS)
                        .forEach(
                                other ->
                                        found.add(
                                                new Script(
                                                        Scripts.with(
                                                                script.steps(),
                                                                at,
                                                                step.withValues(
                                                                        each ->
                                                                                each.equals(old)
                                                                                        ? other
                                                                                        : each)),
                                                        script.origin())));
            }
        }
        return found;
    }

    /** Where the step only copies a collection, with that collection in its place. */
    private static List<Script> withoutCopy(Script script, int at) {
        ScriptStep step = script.steps().get(at);
        return step.constructs()
                        && step.owner().getInternalName().startsWith("java/util/")
                        && step.arguments().size() == 1
                        && step.arguments().get(0) instanceof Value.CollectionOf given
                ? List.of(PlainerScripts.replacing(script, at, List.of(), given))
                : List.of();
    }

    /** Where the step fills one object from another of its class, with the other in its place. */
    private static List<Script> withoutTransfer(Script script, int at) {
        ScriptStep step = script.steps().get(at);
        if (!(step.receiver() instanceof Value.ResultOf filled)
                || step.arguments().size() != 1
                || !(step.arguments().get(0) instanceof Value.ResultOf full)
                || !script.steps()
                        .get(filled.step())
                        .result()
                        .equals(script.steps().get(full.step()).result())
                || at == script.steps().size() - 1) {
            return List.of();
        }
        List<ScriptStep> steps =
                new ArrayList<>(PlainerScripts.replacing(script, at, List.of(), full).steps());
        steps.subList(at, steps.size())
                .replaceAll(
                        later ->
                                Scripts.mapLeaves(
                                        later, each -> each.equals(filled) ? full : each));
        return List.of(new Script(steps, script.origin()));
    }

    /** Where a text is fed in parts, with this part joined to the one before it. */
    private static List<Script> inOnePiece(Script script, int at) {
        ScriptStep step = script.steps().get(at);
        for (int before = at - 1; before >= 0 && !step.arguments().isEmpty(); before--) {
            ScriptStep earlier = script.steps().get(before);
            if (Twins.isSameCall(earlier, step)) {
                Value part = step.arguments().get(0);
                int dropped = before;
                return TextInputs.textOf(earlier.arguments().get(0))
                        .flatMap(head -> TextInputs.textOf(part).map(head::concat))
                        .stream()
                        .map(
                                text ->
                                        Scripts.without(
                                                Scripts.withArgument(
                                                        script, at, 0, TextInputs.like(part, text)),
                                                dropped))
                        .toList();
            }
        }
        return List.of();
    }

    /** Where a step is told to read outside its input, with a part that is inside. */
    private List<Script> withinBounds(Script script, int at) {
        ScriptStep step = script.steps().get(at);
        InputRange slice =
                ArgumentOddness.slice(material.types(), step)
                        .filter(InputRange::isOutside)
                        .orElse(null);
        if (slice == null) {
            return List.of();
        }
        int index = slice.index();
        Value input = step.arguments().get(index);
        List<Script> found = new ArrayList<>();
        for (Value whole :
                TextInputs.textOf(input).isPresent()
                        ? List.of(input, TextInputs.like(input, "abcd"))
                        : List.of(input)) {
            for (int from = 0; from < 2; from++) {
                Script moved =
                        Scripts.withArgument(
                                Scripts.withArgument(script, at, index, whole),
                                at,
                                index + 1,
                                new Literal(from));
                found.add(
                        Scripts.withArgument(
                                moved,
                                at,
                                index + 2,
                                new Literal(Math.max(0, InputRange.sizeOf(whole) - from))));
            }
        }
        return found;
    }
}
