package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.ArrayOf;
import dev.mutastic.core.advice.suggest.script.Value.CollectionOf;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;

/** Makes candidates: from nothing, or by a random change to a script that came close. */
final class ScriptChanges {
    private static final int DIRECT_CALLS = 4;
    private static final int MOST_CONSTANTS = 8;

    private final SearchMaterial material;
    private final SeededChoices choices;

    ScriptChanges(SearchMaterial material) {
        this.material = material;
        this.choices = material.choices();
    }

    /** A call that may lead to the mutant. It has no steps if none can be made. */
    Script fresh() {
        return enter(new Script(List.of(), null));
    }

    boolean isDirect(Script script) {
        return material.entries().stream()
                .limit(1)
                .map(Member::method)
                .anyMatch(
                        method ->
                                method.name.equals(script.last().name())
                                        && method.desc.equals(script.last().descriptor()));
    }

    /** A few calls of the nearest way in, which the tests may only reach through others. */
    List<Script> direct() {
        List<Script> found = new ArrayList<>();
        if (material.entries().isEmpty()) {
            return found;
        }
        Member entry = material.entries().get(0);
        // A constant is often the one object of its class.
        List<Value> constants =
                entry.needsReceiver() ? material.api().constantsOf(entry.type()) : List.of();
        for (int i = 0; i < DIRECT_CALLS + Math.min(constants.size(), MOST_CONSTANTS); i++) {
            ScriptBuilder maker = new ScriptBuilder(material, List.of());
            Value result =
                    i < DIRECT_CALLS
                            ? maker.call(entry)
                            : maker.call(entry, constants.get(i - DIRECT_CALLS));
            if (!result.equals(Value.NULL)) {
                found.add(new Script(maker.steps(), null));
            }
        }
        return found;
    }

    /**
     * Clears the constant collection that the mutant helps to make, which may refuse that today.
     */
    List<Script> onConstant() {
        List<Script> found = new ArrayList<>();
        material.nearby()
                .filled()
                .ifPresent(
                        field -> {
                            Type type = Type.getType(field.desc);
                            Value constant =
                                    new Value.Constant(
                                            Type.getObjectType(field.owner), field.name, type);
                            for (ScriptStep ask : JdkRecipes.methodsOf(type, material.types())) {
                                if (ask.name().equals("clear")
                                        && material.api().constantsOf(type).contains(constant)) {
                                    found.add(
                                            new Script(
                                                    List.of(
                                                            new ScriptStep(
                                                                    ask.owner(),
                                                                    ask.name(),
                                                                    ask.descriptor(),
                                                                    constant,
                                                                    List.of())),
                                                    null));
                                }
                            }
                        });
        return found;
    }

    Script change(Script script) {
        Script changed = Scripts.withoutUnused(changeOnce(script), ScriptStep::constructs);
        return !changed.steps().isEmpty() && choices.percent(40) ? change(changed) : changed;
    }

    /** The same calls, with many of their numbers and texts changed at once. */
    Script withOtherValues(Script script) {
        List<ScriptStep> steps = new ArrayList<>();
        int chance =
                Math.max(
                        15,
                        300 / Math.max(4, Scripts.literals(script.steps(), Object.class).size()));
        for (ScriptStep step : script.steps()) {
            steps.add(
                    Scripts.mapLeaves(
                            step,
                            value ->
                                    value instanceof Literal literal && choices.percent(chance)
                                            ? material.literals().other(literal, script.steps())
                                            : value));
        }
        return new Script(steps, script.origin());
    }

    private Script changeOnce(Script script) {
        int size = script.steps().size();
        return switch (choices.below(22)) {
            case 0, 1, 2 -> insertCall(script, 1 + choices.below(size), true);
            case 3, 4 -> insertCall(script, size, false);
            case 5 -> enter(choices.percent(70) ? Scripts.head(script, size - 1) : script);
            case 6 -> repeat(script, size - 1 - choices.below(choices.below(size) + 1));
            case 7 -> Scripts.without(script, choices.below(size));
            case 8 -> otherReceiver(script);
            case 9 ->
                    new FollowingCalls(material)
                            .asRecorded(script)
                            .orElseGet(() -> otherArgument(script));
            case 10 -> insertStaticCall(script, choices.below(size));
            case 11, 12 -> otherOverload(script, choices.below(size));
            default -> otherArgument(script);
        };
    }

    private Script enter(Script script) {
        ScriptBuilder maker = new ScriptBuilder(material, script.steps());
        return material.entries().isEmpty()
                        || maker.call(choices.pickEarly(material.entries())).equals(Value.NULL)
                ? script
                : new Script(maker.steps(), script.origin());
    }

    private Script insertCall(Script script, int before, boolean toChange) {
        int at = toChange && before > 1 ? Math.min(before, script.steps().size() - 1) : before;
        ScriptBuilder maker = new ScriptBuilder(material, script.steps().subList(0, at));
        for (int tries = 0; tries < 3 && maker.steps().size() == at; tries++) {
            maker.callOn(new ResultOf(at - 1 - choices.below(choices.below(at) + 1)), toChange);
        }
        return Scripts.withHead(script, at, maker.steps());
    }

    /** Static methods of one class may pass state to each other. */
    private Script insertStaticCall(Script script, int at) {
        ScriptStep next = script.steps().get(at);
        if (next.receiver() != null || next.constructs()) {
            return otherArgument(script);
        }
        List<Member> methods = staticUsersOfState(next.owner());
        if (methods.isEmpty()) {
            return otherArgument(script);
        }
        ScriptBuilder maker = new ScriptBuilder(material, script.steps().subList(0, at));
        maker.call(choices.pick(methods));
        return Scripts.withHead(script, at, maker.steps());
    }

    private List<Member> staticUsersOfState(Type owner) {
        if (!material.types().inProject(owner.getInternalName())) {
            return List.of();
        }
        return material.api().methodsOf(owner).stream()
                .filter(
                        method ->
                                !method.needsReceiver()
                                        && material.nearby().sharesStateWith(method))
                .toList();
    }

    /** With a step calling an overload, which keeps the arguments that fit and may take more. */
    private Script otherOverload(Script script, int index) {
        ScriptStep step = script.steps().get(index);
        List<Member> overloads = material.api().overloadsOf(step);
        if (overloads.isEmpty()) {
            return otherArgument(script);
        }
        ScriptBuilder maker = new ScriptBuilder(material, script.steps().subList(0, index));
        maker.call(choices.pick(overloads), step.receiver());
        ScriptStep other = maker.steps().remove(maker.steps().size() - 1);
        Type[] had = Type.getArgumentTypes(step.descriptor());
        Type[] wanted = Type.getArgumentTypes(other.descriptor());
        for (int i = 0, kept = 0; i < wanted.length && kept < had.length; i++) {
            if (wanted[i].equals(had[kept])) {
                other = Scripts.withArgument(other, i, step.arguments().get(kept++));
            }
        }
        Script longer = Scripts.withHead(script, index, maker.steps());
        return new Script(
                Scripts.with(longer.steps(), maker.steps().size(), other), script.origin());
    }

    private Script repeat(Script script, int index) {
        List<ScriptStep> head = new ArrayList<>(script.steps().subList(0, index + 1));
        head.add(head.get(index));
        return Scripts.withHead(script, index + 1, head);
    }

    private Script otherReceiver(Script script) {
        int index = script.steps().size() - 1;
        ScriptStep last = script.last();
        if (last.receiver() == null) {
            return otherArgument(script);
        }
        ScriptBuilder maker = new ScriptBuilder(material, script.steps().subList(0, index));
        Value receiver = maker.object(last.owner(), 10);
        maker.add(
                new ScriptStep(
                        last.owner(), last.name(), last.descriptor(), receiver, last.arguments()));
        Script changed = new Script(maker.steps(), script.origin());
        if (receiver.equals(Value.NULL)) {
            return script;
        }
        if (last.receiver() instanceof ResultOf old) {
            Script shorter = Scripts.without(changed, old.step());
            return shorter.steps().isEmpty() || !shorter.last().name().equals(last.name())
                    ? changed
                    : shorter;
        }
        return changed;
    }

    private Script otherArgument(Script script) {
        List<Integer> open =
                IntStream.iterate(script.steps().size() - 1, i -> i >= 0, i -> i - 1)
                        .filter(i -> !script.steps().get(i).arguments().isEmpty())
                        .boxed()
                        .toList();
        if (open.isEmpty()) {
            return insertCall(script, script.steps().size(), false);
        }
        int index = choices.percent(35) ? open.get(0) : choices.pick(open);
        ScriptStep step = script.steps().get(index);
        int parameter = choices.below(step.arguments().size());
        Type type = Type.getArgumentTypes(step.descriptor())[parameter];
        List<Type> generics = material.types().typeArguments(step, parameter);
        ScriptBuilder maker = new ScriptBuilder(material, script.steps().subList(0, index));
        Value old = step.arguments().get(parameter);
        Value value =
                (old instanceof Literal || Scripts.isGroup(old)) && choices.percent(85)
                        ? vary(old, script, maker)
                        : maker.argument(step, parameter, type, generics);
        // The step that follows the new ones is renumbered with the rest, so it is changed after.
        int moved = maker.steps().size();
        return Scripts.withArgument(
                Scripts.withHead(script, index, maker.steps()), moved, parameter, value);
    }

    private Value vary(Value value, Script script, ScriptBuilder maker) {
        if (value instanceof Literal literal) {
            return material.literals().vary(literal, script.steps());
        }
        String text = TextInputs.textOf(value).orElse(null);
        if (text != null && choices.percent(50)) {
            return TextInputs.like(
                    value,
                    (String) material.literals().vary(new Literal(text), script.steps()).value());
        }
        if (!Scripts.isGroup(value)) {
            return value instanceof Value.Constant constant
                    ? maker.object(constant.type(), 0)
                    : value;
        }
        List<Value> elements = new ArrayList<>(Scripts.elements(value));
        if (elements.isEmpty()) {
            return value instanceof ArrayOf array ? maker.value(array.type(), List.of()) : value;
        }
        int at = choices.below(elements.size());
        Value varied = vary(elements.get(at), script, maker);
        boolean pairs = value instanceof CollectionOf of && of.kind() == CollectionOf.Kind.MAP;
        switch (pairs ? 0 : choices.below(7)) {
            case 1 -> elements.remove(at);
            case 2, 3 -> elements.add(choices.below(elements.size() + 1), varied);
            case 4 -> Collections.swap(elements, at, choices.below(elements.size()));
            default -> elements.set(at, varied);
        }
        return Scripts.withElements(value, elements);
    }

    /** The script, then a call that may put back the static state that it leaves changed. */
    List<Script> tidied(Script script) {
        List<Script> found = new ArrayList<>();
        for (Member method : staticUsersOfState(script.last().owner())) {
            // A method that gives something else, such as a builder's product, is the likeliest.
            boolean likely = !method.result().equals(script.last().result());
            ScriptBuilder maker = new ScriptBuilder(material, script.steps());
            maker.call(method);
            found.add(likely ? 0 : found.size(), new Script(List.copyOf(maker.steps()), null));
            if (likely && Hierarchy.isReference(script.last().result())) {
                maker.add(JdkRecipes.nonNull(script.steps().size() - 1));
                found.add(0, new Script(maker.steps(), null));
            }
        }
        return found;
    }

    /** The script, then each plain question that the JDK has for its result. */
    List<Script> questioned(Script script) {
        List<Script> found = new ArrayList<>();
        Value result = new ResultOf(script.steps().size() - 1);
        for (ScriptStep ask : JdkRecipes.methodsOf(script.last().result(), material.types())) {
            if (ask.descriptor().startsWith("()")) {
                ScriptBuilder maker = new ScriptBuilder(material, script.steps());
                maker.add(
                        new ScriptStep(
                                ask.owner(), ask.name(), ask.descriptor(), result, List.of()));
                found.add(new Script(maker.steps(), script.origin()));
            }
        }
        return found;
    }
}
