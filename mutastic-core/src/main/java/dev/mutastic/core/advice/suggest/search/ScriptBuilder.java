package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.ArrayOf;
import dev.mutastic.core.advice.suggest.script.Value.CollectionOf;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/** Adds calls to the end of a script, after the steps that make their receivers and arguments. */
final class ScriptBuilder {
    private static final int DEEPEST = 4;
    private static final Type CLASS = Type.getType(Class.class);

    private static final Pattern CHANGER = Pattern.compile("(set|add|put|remove|with)([A-Z].*)?");

    private final SearchMaterial material;
    private final SeededChoices choices;
    private final Hierarchy types;
    private final List<ScriptStep> steps;
    private int depth;
    private boolean familiar;

    ScriptBuilder(SearchMaterial material, List<ScriptStep> start) {
        this.material = material;
        this.choices = material.choices();
        this.types = material.types();
        this.steps = new ArrayList<>(start);
    }

    List<ScriptStep> steps() {
        return steps;
    }

    /** From now on, operands are mostly objects and literals that the script has already. */
    void preferWhatItHas() {
        familiar = true;
    }

    Value add(ScriptStep step) {
        steps.add(step);
        return new ResultOf(steps.size() - 1);
    }

    /** Calls the member, on a receiver of its own choice. Gives null if none can be made. */
    Value call(Member member) {
        if (!member.needsReceiver()) {
            return call(member, null);
        }
        Value receiver = object(member.type(), 85);
        return receiver.equals(Value.NULL) ? receiver : call(member, receiver);
    }

    Value call(Member member, @Nullable Value receiver) {
        MethodNode method = member.method();
        ScriptStep blank = new ScriptStep(member.type(), method.name, method.desc, null, List.of());
        return fill(blank, member.needsReceiver() ? receiver : null, member.typeArguments());
    }

    private Value fill(ScriptStep blank, @Nullable Value receiver, List<List<Type>> typeArguments) {
        Type[] parameters = Type.getArgumentTypes(blank.descriptor());
        List<Value> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.length; i++) {
            List<Type> generics = i < typeArguments.size() ? typeArguments.get(i) : List.of();
            arguments.add(argument(blank, i, parameters[i], generics));
        }
        return add(
                new ScriptStep(
                        blank.owner(), blank.name(), blank.descriptor(), receiver, arguments));
    }

    /** A value for a parameter: often one that a test passed there. */
    Value argument(ScriptStep call, int index, Type type, List<Type> generics) {
        if (!types.inProject(call.owner().getInternalName())
                && JdkRecipes.takesDate(call)
                && index < 3) {
            return new Literal(index == 0 ? 2020 + choices.below(2) : 1 + choices.below(12));
        }
        if (familiar && choices.percent(70)) {
            List<Value> own =
                    steps.stream()
                            .flatMap(step -> Scripts.leaves(step).stream())
                            .filter(
                                    leaf ->
                                            leaf instanceof Literal literal
                                                    && types.fits(
                                                            Numbers.typeOf(literal),
                                                            Numbers.unboxed(type)))
                            .toList();
            if (!own.isEmpty()) {
                return choices.pick(own);
            }
        }
        Set<Value> passed = material.all().argumentsOf(call, index);
        if (!passed.isEmpty() && choices.percent(Math.min(60, 20 * passed.size()))) {
            return choices.pick(List.copyOf(passed));
        }
        return Hierarchy.isReference(type) && choices.percent(4)
                ? Value.NULL
                : value(type, generics);
    }

    Value value(Type type, List<Type> generics) {
        Type unboxed = Numbers.unboxed(type);
        if (!Hierarchy.isReference(unboxed)) {
            return material.literals().primitive(unboxed, steps);
        }
        if (type.getSort() == Type.ARRAY) {
            return new ArrayOf(type, some(List.of(elementOf(type))));
        }
        if (type.equals(CLASS) || (type.equals(Hierarchy.OBJECT) && choices.percent(10))) {
            return new Value.ClassLiteral(
                    choices.percent(50)
                            ? Hierarchy.STRING
                            : choices.pick(material.nearby().classes(), Hierarchy.STRING));
        }
        if (type.equals(Hierarchy.OBJECT) && choices.percent(60)) {
            return choices.percent(40) || steps.isEmpty()
                    ? value(Type.INT_TYPE, generics)
                    : object(choices.pick(steps).owner(), 30);
        }
        if (types.fits(Hierarchy.STRING, type)) {
            return new Literal(material.literals().string(steps));
        }
        Type first = generics.isEmpty() ? Hierarchy.STRING : generics.get(0);
        return switch (type.getInternalName()) {
            case "java/util/List", "java/util/Collection", "java/lang/Iterable" ->
                    new CollectionOf(CollectionOf.Kind.LIST, some(List.of(first)));
            case "java/util/Set" -> new CollectionOf(CollectionOf.Kind.SET, some(List.of(first)));
            case "java/util/Map" -> {
                Type second = generics.size() < 2 ? Hierarchy.STRING : generics.get(1);
                yield new CollectionOf(CollectionOf.Kind.MAP, some(List.of(first, second)));
            }
            default ->
                    types.functionOf(type).isPresent()
                                    && choices.percent(hasObjects(type) ? 30 : 90)
                            ? new Functions(material).lambdaFor(type, generics).orElseThrow()
                            : object(type, 45);
        };
    }

    private boolean hasObjects(Type type) {
        return !material.all().recipesFor(type).isEmpty()
                || !JdkRecipes.makersOf(type, types).isEmpty()
                || !material.api().producersOf(type).isEmpty();
    }

    static Type elementOf(Type array) {
        return Type.getType(array.getDescriptor().substring(1));
    }

    private List<Value> some(List<Type> entry) {
        List<Value> elements = new ArrayList<>();
        depth++;
        for (int left = depth > DEEPEST ? 0 : choices.pick(List.of(0, 1, 1, 2, 2, 3));
                left > 0;
                left--) {
            entry.forEach(type -> elements.add(value(type, List.of())));
        }
        depth--;
        return elements;
    }

    /** An object of the type, or null; with the given chance, one that the script has already. */
    Value object(Type type, int reuse) {
        List<Value> present =
                IntStream.range(0, steps.size())
                        .filter(i -> types.fits(steps.get(i).result(), type))
                        .<Value>mapToObj(ResultOf::new)
                        .toList();
        if (depth >= DEEPEST || (!present.isEmpty() && choices.percent(familiar ? 95 : reuse))) {
            return choices.pick(present, Value.NULL);
        }
        depth++;
        Value made = build(type);
        while (made instanceof ResultOf result && choices.percent(25)) {
            callOn(result, true);
        }
        depth--;
        return made;
    }

    private Value build(Type type) {
        List<Member> producers =
                types.inProject(type.getInternalName()) || choices.percent(10)
                        ? material.api().producersOf(type)
                        : List.of();
        List<Value> constants = material.api().constantsOf(type);
        List<ScriptStep> makers = JdkRecipes.makersOf(type, types);
        boolean noOtherWay = producers.isEmpty() && constants.isEmpty() && makers.isEmpty();
        for (Corpus corpus : List.of(material.near(), material.all())) {
            List<Corpus.Recipe> recipes = corpus.recipesFor(type);
            if (!recipes.isEmpty() && (noOtherWay || choices.percent(35))) {
                return follow(choices.pickEarly(recipes));
            }
        }
        if (!makers.isEmpty()) {
            return fill(choices.pick(makers), null, List.of());
        }
        if (producers.isEmpty()
                || (!constants.isEmpty() && choices.percent(isEnum(type) ? 100 : 25))) {
            return choices.pick(constants, Value.NULL);
        }
        Member producer = choices.pick(producers);
        return call(producer.needsReceiver() ? choices.pick(producers) : producer);
    }

    private boolean isEnum(Type type) {
        return types.isSubtype(type.getInternalName(), "java/lang/Enum");
    }

    private Value follow(Corpus.Recipe recipe) {
        int offset = steps.size();
        UnaryOperator<Value> shift = Scripts.renumbering(i -> i + offset);
        recipe.steps().forEach(step -> add(Scripts.mapLeaves(step, shift)));
        return shift.apply(recipe.value());
    }

    /** Calls some method of a result, if it has any: by choice one that bears on the mutant. */
    void callOn(ResultOf result, boolean toChangeIt) {
        Type type = steps.get(result.step()).result();
        if (type.getSort() != Type.OBJECT) {
            return;
        }
        List<Member> methods =
                material.api().methodsOf(type).stream()
                        .filter(
                                method ->
                                        method.needsReceiver() && (!toChangeIt || changes(method)))
                        .toList();
        List<ScriptStep> inherited = JdkRecipes.methodsOf(type, types);
        if (!inherited.isEmpty() && (methods.isEmpty() || choices.percent(20))) {
            fill(choices.pick(inherited), result, List.of());
        } else if (!methods.isEmpty()) {
            Member method = choices.pick(methods);
            for (int tries = 0; tries < 3 && !material.nearby().sharesStateWith(method); tries++) {
                method = choices.pick(methods);
            }
            call(method, result);
        }
    }

    private boolean changes(Member method) {
        Type result = method.result();
        return result.equals(Type.VOID_TYPE)
                || types.fits(method.type(), result)
                || CHANGER.matcher(method.method().name).matches();
    }
}
