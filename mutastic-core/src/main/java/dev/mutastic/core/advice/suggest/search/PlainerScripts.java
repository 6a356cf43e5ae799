package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.InputRange;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import dev.mutastic.core.mutants.bytecode.Methods;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The scripts that do much the same as a finding, and may read better. What no such change can take
 * away is what the mutant needs, so a test's name can rely on it.
 */
record PlainerScripts(SearchMaterial material) {
    /** How many of the values, or of the ways to build an object, that tests show are tried. */
    private static final int RECORDED = 5;

    private static final int INVENTED = 3;

    /** A longer script may have come a long way round. */
    private static final int FEW_STEPS = 3;

    /** What anyone would pass for these types of the JDK. */
    private static final List<Value.Constant> USUAL =
            List.of(
                    new Value.Constant(
                            Type.getType(StandardCharsets.class),
                            "UTF_8",
                            Type.getType(Charset.class)),
                    new Value.Constant(
                            Type.getType(Locale.class), "ENGLISH", Type.getType(Locale.class)));

    List<Script> of(Script script) {
        List<Script> found = new ArrayList<>(NearbyScripts.simpler(script, material.nearby()));
        found.addAll(new PlainerTexts(material).of(script));
        found.add(PlainerValues.relettered(script, c -> true));
        found.add(PlainerValues.relettered(script, Character::isLetter));
        found.add(
                PlainerValues.withTexts(script, text -> text.isEmpty() ? text : text.substring(1)));
        found.add(PlainerValues.withTexts(script, text -> text.replaceFirst("(?s).\\z", "")));
        for (int at = 0; at < script.steps().size(); at++) {
            for (int i = 0; i < script.steps().get(at).arguments().size(); i++) {
                found.addAll(withOtherArgument(script, at, i));
            }
            found.add(PlainerValues.counting(script, at));
            found.addAll(new PlainerCalls(material).of(script, at));
            found.addAll(builtOtherwise(script, at));
            found.addAll(throughOtherMethod(script, at));
        }
        // The last call's receiver may have come a long way, where a test makes one at once.
        if (script.last().receiver() instanceof ResultOf made
                && material.types().inProject(script.last().owner().getInternalName())) {
            builtAsRecorded(script, made.step(), script.last().owner())
                    .forEach(each -> found.add(Scripts.withoutUnused(each, step -> true)));
        }
        ScriptChanges changes = new ScriptChanges(material);
        boolean direct =
                IntStream.rangeClosed(1, script.steps().size())
                        .anyMatch(length -> changes.isDirect(Scripts.head(script, length)));
        if (!direct || script.steps().size() > FEW_STEPS) {
            List<Script> shorter = changes.direct();
            found.addAll(shorter);
            shorter.stream().limit(1).forEach(each -> found.addAll(NearbyScripts.atExtremes(each)));
        }
        found.addAll(new Twins(material).closer(script));
        found.addAll(readAsText(script));
        found.add(StepOrder.of(script));
        return found.stream()
                .filter(each -> !each.steps().isEmpty())
                .flatMap(
                        each ->
                                Stream.of(
                                                Scripts.withoutUnused(each, ScriptStep::constructs),
                                                Scripts.withoutUnused(
                                                        each, PlainerScripts::onlyMakes))
                                        .distinct())
                .toList();
    }

    /** A constructor that is given an object may change that. */
    private static boolean onlyMakes(ScriptStep step) {
        return step.constructs() && step.arguments().stream().noneMatch(ResultOf.class::isInstance);
    }

    private List<Script> withOtherArgument(Script script, int at, int index) {
        ScriptStep step = script.steps().get(at);
        Value old = step.arguments().get(index);
        List<Value> values = new ArrayList<>(PlainerValues.of(old));
        material.all().shortestArgumentsOf(step, index).stream()
                .filter(value -> !value.equals(Value.NULL))
                .limit(RECORDED)
                .forEach(values::add);
        Type type = Type.getArgumentTypes(step.descriptor())[index];
        USUAL.stream().filter(constant -> constant.type().equals(type)).forEach(values::add);
        int size = InputRange.sizeOf(old);
        if (size >= ArgumentOddness.SHORTEST_TEXT) {
            PlainerValues.filled(old, size).forEach(values::add);
            material.nearby().numbers().stream()
                    .map(Number::intValue)
                    .distinct()
                    .filter(limit -> limit >= ArgumentOddness.LONG_VALUE && limit < size)
                    .limit(INVENTED)
                    .flatMap(limit -> Stream.of(limit, limit + 1))
                    .flatMap(length -> PlainerValues.filled(old, length))
                    .forEach(values::add);
        } else if (type.equals(Hierarchy.OBJECT)
                && (old instanceof Value.ClassLiteral
                        || (old instanceof Literal && step.name().equals("equals")))) {
            values.add(new Literal("abc"));
        } else if (old instanceof Value.ClassLiteral) {
            material.nearby().classes().stream()
                    .distinct()
                    .limit(INVENTED)
                    .forEach(each -> values.add(new Value.ClassLiteral(each)));
        } else if (JdkRecipes.takesDate(step) && index == 0) {
            values.add(new Literal(2020));
        }
        List<Script> found = new ArrayList<>();
        values.forEach(value -> found.add(Scripts.withArgument(script, at, index, value)));
        for (int tries = 0; old.equals(Value.NULL) && tries < INVENTED; tries++) {
            ScriptBuilder maker = new ScriptBuilder(material, script.steps().subList(0, at));
            Value value = maker.value(type, List.of());
            found.add(
                    Scripts.withArgument(
                            Scripts.withHead(script, at, maker.steps()),
                            maker.steps().size(),
                            index,
                            value));
        }
        return found;
    }

    /** With an object that is made as some test makes one, or from fewer arguments. */
    private List<Script> builtOtherwise(Script script, int at) {
        ScriptStep step = script.steps().get(at);
        if (step.receiver() != null) {
            return List.of();
        } else if (!material.types().inProject(step.result().getInternalName())) {
            return JdkRecipes.makersOf(step.result(), material.types()).stream()
                    .filter(
                            maker ->
                                    maker.constructs()
                                            && maker.owner().equals(step.result())
                                            && maker.descriptor().startsWith("()"))
                    .map(maker -> replacing(script, at, List.of(maker), new ResultOf(at)))
                    .toList();
        }
        List<Script> found = new ArrayList<>();
        material.api().producersOf(step.result()).stream()
                .filter(maker -> !maker.needsReceiver() && maker.result().equals(step.result()))
                // Two factories without arguments are two cases, not two spellings of one.
                .filter(
                        maker ->
                                maker.constructs()
                                        || maker.method().name.equals(step.name())
                                        || !maker.method().desc.startsWith("()"))
                .filter(maker -> asCallOf(maker, step).isPresent())
                .forEach(maker -> found.add(withMaker(script, step, maker)));
        if (at < script.steps().size() - 1) {
            found.addAll(builtAsRecorded(script, at, step.result()));
        }
        return found;
    }

    private List<Script> builtAsRecorded(Script script, int at, Type type) {
        UnaryOperator<Value> shift = Scripts.renumbering(i -> i + at);
        return material.all().shortestRecipesFor(type).stream()
                .limit(RECORDED)
                .map(
                        recipe ->
                                replacing(
                                        script,
                                        at,
                                        recipe.steps().stream()
                                                .map(each -> Scripts.mapLeaves(each, shift))
                                                .toList(),
                                        shift.apply(recipe.value())))
                .toList();
    }

    /** With the maker in the place of every call like this one, so that twins stay alike. */
    private static Script withMaker(Script script, ScriptStep call, Member maker) {
        return new Script(
                script.steps().stream()
                        .map(
                                step ->
                                        Twins.isSameCall(step, call)
                                                ? asCallOf(maker, step).orElse(step)
                                                : step)
                        .toList(),
                script.origin());
    }

    /** A value's text shows all of it, and a getter only a part. */
    private List<Script> readAsText(Script script) {
        ScriptStep last = script.last();
        if (!(last.receiver() instanceof ResultOf read) || !last.arguments().isEmpty()) {
            return List.of();
        }
        ScriptStep text =
                new ScriptStep(
                        script.steps().get(read.step()).result(),
                        "toString",
                        "()Ljava/lang/String;",
                        read,
                        List.of());
        return spellsValue(text, material.types())
                ? List.of(
                        new Script(
                                Scripts.with(script.steps(), script.steps().size() - 1, text),
                                script.origin()))
                : List.of();
    }

    /**
     * Whether it is the {@code toString} of one of the project's classes that has {@code equals}
     * too.
     */
    static boolean spellsValue(ScriptStep step, Hierarchy types) {
        return step.name().equals("toString")
                && types.resolve(step).stream()
                        .anyMatch(
                                it ->
                                        types.inProject(it.owner().name)
                                                && Methods.find(
                                                                it.owner(),
                                                                "equals",
                                                                "(Ljava/lang/Object;)Z")
                                                        != null);
    }

    /**
     * Ends with a sibling of a method that is hidden or deprecated, takes bytes or any object, or
     * gives a flag.
     */
    private List<Script> throughOtherMethod(Script script, int at) {
        ScriptStep step = script.steps().get(at);
        boolean readsFlag = step.descriptor().equals("()Z") && at == script.steps().size() - 1;
        boolean awkward =
                readsFlag
                        || step.descriptor().matches(".*(\\[B|Ljava/lang/Object;).*\\).*")
                        || material.types().resolve(step).stream()
                                .anyMatch(
                                        it ->
                                                !it.is(Opcodes.ACC_PUBLIC)
                                                        || it.is(Opcodes.ACC_DEPRECATED));
        if (!awkward || step.constructs()) {
            return List.of();
        }
        Type holder =
                step.receiver() instanceof ResultOf made
                        ? script.steps().get(made.step()).result()
                        : step.owner();
        return material.api().methodsOf(holder).stream()
                .filter(other -> other.needsReceiver() == (step.receiver() != null))
                .filter(
                        other ->
                                Type.getArgumentCount(other.method().desc)
                                        == step.arguments().size())
                .filter(
                        other ->
                                !step.descriptor().contains("Ljava/lang/Object;")
                                        || other.method().name.equals(step.name()))
                .filter(other -> !readsFlag || !Hierarchy.isReference(other.result()))
                .flatMap(other -> asCallOf(other, step).stream())
                .flatMap(
                        call -> {
                            Script changed = replacing(script, at, List.of(call), new ResultOf(at));
                            Script cut = Scripts.head(changed, at + 1);
                            return call.result().equals(step.result())
                                    ? Stream.of(cut, changed)
                                    : Stream.of(cut);
                        })
                .toList();
    }

    /** The member, given as many of the step's arguments as it takes, in their order. */
    private static Optional<ScriptStep> asCallOf(Member member, ScriptStep step) {
        Type[] had = Type.getArgumentTypes(step.descriptor());
        Type[] wanted = Type.getArgumentTypes(member.method().desc);
        List<Value> arguments = new ArrayList<>();
        for (int i = 0; i < had.length && arguments.size() < wanted.length; i++) {
            Value value = step.arguments().get(i);
            Type next = wanted[arguments.size()];
            if (had[i].equals(next)
                    || (value instanceof Value.ArrayOf array && array.type().equals(next))
                    || (value instanceof Literal literal && Numbers.typeOf(literal).equals(next))) {
                arguments.add(value);
            } else if (had[i].equals(Type.INT_TYPE)
                    && next.equals(Type.LONG_TYPE)
                    && value instanceof Literal literal) {
                arguments.add(Numbers.as(next, (Number) literal.value()));
            } else if (had[i].getDescriptor().equals("[B") && next.equals(Hierarchy.STRING)) {
                arguments.add(textOf(value));
            }
        }
        return Optional.of(
                        new ScriptStep(
                                member.type(),
                                member.method().name,
                                member.method().desc,
                                step.receiver(),
                                arguments))
                .filter(call -> arguments.size() == wanted.length);
    }

    private static Value textOf(Value bytes) {
        return new Literal(
                Scripts.elements(bytes).stream()
                        .flatMap(each -> Stream.ofNullable(Numbers.in(each)))
                        .map(code -> Character.toString(code.intValue() & 0xff))
                        .collect(Collectors.joining()));
    }

    /** With these steps in the place of one, and {@code result} wherever its result was used. */
    static Script replacing(Script script, int at, List<ScriptStep> fresh, Value result) {
        UnaryOperator<Value> shift = Scripts.renumbering(i -> i < at ? i : i + fresh.size() - 1);
        List<ScriptStep> steps = new ArrayList<>(script.steps().subList(0, at));
        steps.addAll(fresh);
        for (ScriptStep later : script.steps().subList(at + 1, script.steps().size())) {
            steps.add(
                    Scripts.mapLeaves(
                            later, it -> it.equals(new ResultOf(at)) ? result : shift.apply(it)));
        }
        return new Script(steps, script.origin());
    }
}
