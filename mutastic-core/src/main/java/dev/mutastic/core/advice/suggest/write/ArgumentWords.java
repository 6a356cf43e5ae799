package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.InputRange;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Says what the steps of a script are given.
 *
 * @param compared the variables and fields that the mutated condition looks at
 */
record ArgumentWords(
        List<ScriptStep> steps, CastRules types, SpecialValues special, Set<String> compared) {
    /** What checks of arguments look for. */
    static final String EXTREME =
            "(null|empty|blank|zero|negative|invalid|nan|infinite|min value|max value)\\b.*";

    /** Parameters for which zero is the everyday value. */
    private static final String PLACE = ".*([iI]ndex|[oO]ffset)|off|pos|position|start|from|begin";

    static final int MOST = 2;

    /** The arguments that are cases of their own; of several, those that the condition looks at. */
    Circumstance special(int index) {
        ScriptStep step = steps.get(index);
        if (step.arguments().size() > 1
                && !isLookedAt(index)
                && step.arguments().stream().allMatch(Value.NULL::equals)) {
            return Circumstance.given("null inputs");
        }
        List<Integer> telling =
                IntStream.range(0, step.arguments().size())
                        .filter(i -> !special(step, i).equals(Circumstance.NONE))
                        .boxed()
                        .toList();
        List<Integer> looked =
                telling.stream().filter(i -> compared.contains(parameter(step, i))).toList();
        // Beside an empty or a negative value, null mostly stands for a default. A sign in a text
        // is the least of cases.
        Function<Integer, Integer> rank =
                i ->
                        step.arguments().get(i).equals(Value.NULL)
                                ? 1
                                : special(step, i).noun().matches(EXTREME) ? 0 : 2;
        int first =
                telling.stream()
                        .filter(i -> !special(step, i).noun().isEmpty())
                        .map(rank)
                        .min(Integer::compare)
                        .orElse(2);
        List<Integer> said =
                !looked.isEmpty()
                        ? looked
                        : telling.stream()
                                .filter(
                                        i ->
                                                special(step, i).noun().isEmpty()
                                                        ? first != 1
                                                        : rank.apply(i) == first)
                                .toList();
        return said.stream()
                .limit(MOST)
                .map(i -> special(step, i))
                .reduce(Circumstance.NONE, Circumstance::and);
    }

    /** Whether the mutated condition looks at something that is named as one of its parameters. */
    boolean isLookedAt(int index) {
        ScriptStep step = steps.get(index);
        return IntStream.range(0, step.arguments().size())
                .anyMatch(i -> compared.contains(parameter(step, i)));
    }

    /** Whether the condition looks at its parameters, and at none that is a case of its own. */
    boolean isBesideCondition(int index) {
        ScriptStep step = steps.get(index);
        return isLookedAt(index)
                && IntStream.range(0, step.arguments().size())
                        .noneMatch(
                                i ->
                                        compared.contains(parameter(step, i))
                                                && !special(step, i).equals(Circumstance.NONE));
    }

    /** The one parameter that it has, or that the mutated condition looks at; or nothing. */
    String suspect(int index) {
        ScriptStep step = steps.get(index);
        List<String> names =
                IntStream.range(0, step.arguments().size())
                        .mapToObj(i -> parameter(step, i))
                        .filter(name -> step.arguments().size() == 1 || compared.contains(name))
                        .toList();
        return names.size() == 1 ? ValueWords.nameOf(names.get(0)) : "";
    }

    /** A number at the limit of its type, in this step or in a value that is made for it. */
    Circumstance limit(int index) {
        for (int at = index; at >= 0; at--) {
            ScriptStep step = steps.get(at);
            // In a setting, such a number only stands for no limit.
            if (at < index
                    && types.methods(step.result().getInternalName(), "equals").stream()
                            .allMatch(it -> it.owner().superName == null)) {
                continue;
            }
            Circumstance said =
                    IntStream.range(0, step.arguments().size())
                            .filter(
                                    i ->
                                            ValueWords.quality(step.arguments().get(i))
                                                    .endsWith(" value"))
                            .limit(MOST)
                            .mapToObj(i -> special(step, i))
                            .reduce(Circumstance.NONE, Circumstance::and);
            if (!said.equals(Circumstance.NONE)) {
                return said;
            }
        }
        return Circumstance.NONE;
    }

    Circumstance pastEnd(int index) {
        ScriptStep step = steps.get(index);
        return Circumstance.given(
                InputRange.in(
                                        step,
                                        types.callee(step)
                                                .map(Callee::parameterNames)
                                                .orElse(List.of()))
                                .filter(InputRange::isPastEnd)
                                .isPresent()
                        ? "range past end"
                        : "");
    }

    /** The constants of an enum, and those that are named for a case, such as {@code ZERO}. */
    Circumstance constants(int index) {
        return steps.get(index).arguments().stream()
                .filter(
                        it ->
                                it instanceof Value.Constant constant
                                        && (constant.name()
                                                        .matches("(ZERO|EMPTY|NULL|NONE)(_\\w+)?")
                                                || constant.type().getSort() < Type.ARRAY
                                                || types.classes()
                                                        .extendsType(
                                                                constant.type().getInternalName(),
                                                                "java/lang/Enum")))
                .limit(MOST)
                .map(it -> Circumstance.given(ValueWords.of(it)))
                .reduce(Circumstance.NONE, Circumstance::and);
    }

    /**
     * How two arguments of one kind stand to each other: texts by their content, or their length.
     */
    Circumstance relation(int index, boolean byLength) {
        ScriptStep step = steps.get(index);
        List<Value> values = step.arguments();
        if (values.size() != 2 || values.get(0) instanceof Value.ResultOf) {
            return Circumstance.NONE;
        } else if (values.get(0).equals(values.get(1))) {
            return Circumstance.given("equal inputs");
        }
        String first = SpecialValues.textOf(values.get(0)).orElse("");
        String second = SpecialValues.textOf(values.get(1)).orElse("");
        // Names that come as a pair show that the texts are compared.
        if (first.isEmpty()
                || second.isEmpty()
                || !(parameter(step, 0) + " " + parameter(step, 1))
                        .matches("left right|a b|first second|(\\w+)1 \\1[2]")) {
            return Circumstance.NONE;
        } else if (byLength) {
            int longer = first.length() - second.length();
            return Circumstance.given(
                    longer == 0
                            ? "equal lengths"
                            : (longer > 0 ? "longer" : "shorter") + " first input");
        } else if (first.startsWith(second) || second.startsWith(first)) {
            return Circumstance.given("prefix");
        }
        return Circumstance.given(
                first.chars().anyMatch(c -> second.indexOf(c) >= 0) ? "partial match" : "no match");
    }

    /** The names of its parameters, if they are few. */
    String names(int index) {
        ScriptStep step = steps.get(index);
        List<String> names =
                IntStream.range(0, step.arguments().size())
                        .mapToObj(i -> ValueWords.nameOf(parameter(step, i)))
                        .toList();
        return names.size() > MOST || names.contains("") ? "" : String.join(" and ", names);
    }

    /** Its values as they are, for want of anything better. Of many, a few would say nothing. */
    Circumstance values(int index) {
        ScriptStep step = steps.get(index);
        int count = step.arguments().size();
        Circumstance said =
                IntStream.range(0, count > MOST ? 0 : count)
                        .filter(
                                i ->
                                        !step.arguments()
                                                .get(i)
                                                .equals(new Value.Literal(parameter(step, i))))
                        .filter(
                                i ->
                                        count == 1
                                                || !step.arguments()
                                                        .get(i)
                                                        .equals(new Value.Literal(false)))
                        .mapToObj(
                                i ->
                                        step.arguments().get(i) instanceof Value.ResultOf made
                                                ? unfilled(made)
                                                : ValueWords.argument(
                                                        step.arguments().get(i),
                                                        parameter(step, i)))
                        .filter(it -> !it.isEmpty())
                        .map(Circumstance::given)
                        .reduce(Circumstance.NONE, Circumstance::and);
        if (said.noun().contains(" point ")) {
            return Circumstance.NONE;
        }
        // A number alone would look like one that only keeps two names apart.
        return said.noun().matches("\\d+( and \\D.*)?")
                ? Circumstance.given("value " + said.noun())
                : said;
    }

    /** An object of the JDK that is passed just as it was made, from nothing. */
    private String unfilled(Value.ResultOf made) {
        ScriptStep maker = steps.get(made.step());
        return maker.constructs()
                        && OutcomeWords.isOfJdk(maker)
                        && maker.arguments().isEmpty()
                        && StepUses.count(steps, made.step()) == 1
                ? "empty "
                        + Identifiers.words(
                                types.classes().simpleName(maker.owner().getInternalName()))
                : "";
    }

    /** A text that repeats one character is there for its length. */
    Circumstance length(int index) {
        return ofLongText(index, (name, length) -> name + " of length " + length);
    }

    /** The same, where the step refuses it. */
    Circumstance tooLong(int index) {
        return ofLongText(index, (name, length) -> "too long " + name);
    }

    private Circumstance ofLongText(int index, BiFunction<String, Integer, String> words) {
        ScriptStep step = steps.get(index);
        for (int i = 0; i < step.arguments().size(); i++) {
            String text = SpecialValues.textOf(step.arguments().get(i)).orElse("");
            if (text.matches("(?s)(.)\\1{9,}+")) {
                String name = ValueWords.nameOf(parameter(step, i));
                return Circumstance.given(
                        words.apply(name.isEmpty() ? "input" : name, text.length()));
            }
        }
        return Circumstance.NONE;
    }

    /** The class of an argument, where the method would take others too. */
    Circumstance subtype(int index) {
        ScriptStep step = steps.get(index);
        Type[] parameters = Type.getArgumentTypes(step.descriptor());
        return parameters.length == 1
                        && step.arguments().get(0) instanceof Value.ResultOf made
                        && steps.get(made.step()).constructs()
                        && !OutcomeWords.isOfJdk(steps.get(made.step()))
                        && !steps.get(made.step()).owner().equals(parameters[0])
                ? Circumstance.given(
                        Identifiers.words(
                                types.classes()
                                        .simpleName(
                                                steps.get(made.step()).owner().getInternalName())))
                : Circumstance.NONE;
    }

    /** Empty if the class file does not have it. */
    String parameter(ScriptStep step, int index) {
        List<String> names = types.callee(step).map(Callee::parameterNames).orElse(List.of());
        return names.isEmpty() || names.get(index).matches("[$<].*") ? "" : names.get(index);
    }

    private Circumstance special(ScriptStep step, int index) {
        Value value = step.arguments().get(index);
        String name = parameter(step, index);
        if (value instanceof Value.ResultOf made) {
            return made(step, made);
        } else if (value instanceof Value.Literal literal
                && literal.value() instanceof Boolean on) {
            // Its search has tried false, so true is needed.
            return on && (step.arguments().size() > 1 || step.constructs()) && name.length() > 2
                    ? Circumstance.when(
                            "with " + Identifiers.words(name.replaceFirst("^is(?=[A-Z])", "")))
                    : Circumstance.NONE;
        } else if (value.equals(new Value.Literal(0))
                && name.matches(PLACE)
                && !compared.contains(name)) {
            return Circumstance.NONE;
        } else if (step.name().equals("equals") && !(value instanceof Value.Constant)) {
            return Circumstance.given(value instanceof Value.Null ? "null" : "other type");
        }
        if (value instanceof Value.Literal literal
                && literal.value() instanceof String text
                && isRecased(text)) {
            String noun = ValueWords.nameOf(name);
            return Circumstance.given((noun.isEmpty() ? "input" : noun) + " in other case");
        }
        boolean leftOut =
                index == step.arguments().size() - 1
                        && value instanceof Value.ArrayOf array
                        && array.elements().isEmpty()
                        && types.callee(step).filter(it -> it.is(Opcodes.ACC_VARARGS)).isPresent();
        return leftOut
                ? compared.contains(name)
                        ? name.endsWith("s")
                                ? Circumstance.when("without " + Identifiers.words(name))
                                : Circumstance.given("empty " + Identifiers.words(name))
                        : Circumstance.NONE
                : Circumstance.given(
                        special.of(
                                value,
                                step.arguments().size() == 1 && name.matches("value|num|number")
                                        ? ""
                                        : name));
    }

    /** Whether an earlier text of the script differs from this one by case alone. */
    private boolean isRecased(String text) {
        return steps.stream()
                .flatMap(step -> step.arguments().stream())
                .flatMap(value -> SpecialValues.textOf(value).stream())
                .takeWhile(other -> !other.equals(text))
                .anyMatch(text::equalsIgnoreCase);
    }

    /** An object of the receiver's own type is said by how it differs from the receiver. */
    private Circumstance made(ScriptStep step, Value.ResultOf other) {
        ScriptStep maker = steps.get(other.step());
        if (step.receiver() instanceof Value.ResultOf self
                && steps.get(self.step()).result().equals(maker.result())) {
            ScriptStep own = steps.get(self.step());
            if (self.equals(other)) {
                return Circumstance.given("itself");
            } else if (step.descriptor().matches("\\(L[^;]*;\\)[ZI]")) {
                return Circumstance.given(
                        maker.equals(own)
                                ? "equal instance"
                                : contrast(own, maker, step.name().equals("equals")));
            }
        } else if (step.name().equals("equals")
                && !(step.receiver() instanceof Value.Constant self
                        && self.type().equals(maker.result()))) {
            return Circumstance.given("other type");
        }
        return maker.receiver() == null ? special(other.step()) : Circumstance.NONE;
    }

    private String contrast(ScriptStep own, ScriptStep other, boolean unordered) {
        List<Integer> differing =
                own.name().equals(other.name()) && own.descriptor().equals(other.descriptor())
                        ? IntStream.range(0, own.arguments().size())
                                .filter(
                                        i ->
                                                !own.arguments()
                                                        .get(i)
                                                        .equals(other.arguments().get(i)))
                                .boxed()
                                .toList()
                        : List.of();
        if (differing.size() != 1) {
            return "different instance";
        }
        int at = differing.get(0);
        String name = ValueWords.nameOf(parameter(own, at));
        String how = "different";
        if (!unordered
                && own.arguments().get(at) instanceof Value.Literal one
                && one.value() instanceof Number mine
                && other.arguments().get(at) instanceof Value.Literal two
                && two.value() instanceof Number theirs) {
            how = theirs.doubleValue() > mine.doubleValue() ? "higher" : "lower";
        }
        return how + " " + (name.isEmpty() ? "value" : name);
    }
}
