package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;

/**
 * Says what a script does before the step that it checks. Whatever could be left out has been, so
 * each of those calls is part of the case.
 */
record SetUpWords(List<ScriptStep> steps, int checked, ArgumentWords arguments) {
    /** Methods that many classes have, whose name alone does not say what is tested. */
    static final String COMMON =
            "equals|hashCode|toString|compareTo|valueOf|of|get|build|size|isEmpty";

    /** A factory such as {@code getCsvInstance}, whose name says which kind it makes. */
    private static final Pattern VARIANT =
            Pattern.compile("(?:new|get|of|for|create|make)((?!Instance)[A-Z].*)");

    private static final Pattern SETTER = Pattern.compile("(?:set|with|use)(?:Use|With)?([A-Z].*)");

    /**
     * What was done to the checked step's receiver, or what that was made from; or else how an
     * argument was set up.
     *
     * @param echoes whether the test expects an argument back, which is then said with the outcome
     */
    Circumstance of(boolean echoes) {
        Value receiver = steps.get(checked).receiver();
        Circumstance made = Circumstance.NONE;
        for (int i = checked - 1; i >= 0 && made.equals(Circumstance.NONE); i--) {
            ScriptStep step = steps.get(i);
            boolean gives = new Value.ResultOf(i).equals(receiver);
            boolean acts =
                    Objects.equals(step.receiver(), receiver)
                            && (receiver != null || step.result().equals(Type.VOID_TYPE));
            // What only builds an argument, or a builder, is no part of the case.
            if (OutcomeWords.isOfJdk(step)
                    || !(gives || acts)
                    || (gives && step.receiver() != null && !step.result().equals(step.owner()))) {
                continue;
            } else if (step.name().equals(steps.get(checked).name())) {
                return Circumstance.when(
                        steps.stream().filter(it -> it.name().equals(step.name())).count() > 2
                                ? ""
                                : "on second call");
            } else if (acts || step.receiver() != null) {
                return echoes && SETTER.matcher(step.name()).matches()
                        ? Circumstance.NONE
                        : after(i);
            }
            made = madeBy(i, echoes);
        }
        if (steps.get(checked).receiver() instanceof Value.Constant constant
                && (steps.get(checked).arguments().isEmpty()
                        || constant.name().matches("(NULL|EMPTY)(_.*)?"))
                && !constant.name().matches("(DEFAULT_)?INSTANCE")) {
            return Circumstance.given(Identifiers.words(constant.name()));
        }
        boolean wrapped =
                checked > 1
                        && steps.get(0).constructs()
                        && !OutcomeWords.isOfJdk(steps.get(0))
                        && steps.get(1).constructs()
                        && StepUses.in(steps.get(1)).anyMatch(step -> step == 0)
                        && new Value.ResultOf(1).equals(receiver);
        return made.or(
                        wrapped && !echoes
                                ? new OverloadWords(arguments).optional(0)
                                : Circumstance.NONE)
                .or(echoes ? Circumstance.NONE : lastSetting());
    }

    /** A setter says more of the case than what a builder is told to append. */
    private Circumstance lastSetting() {
        return IntStream.range(0, checked)
                .filter(this::configures)
                .boxed()
                .max(
                        Comparator.<Integer, Boolean>comparing(
                                        i -> SETTER.matcher(steps.get(i).name()).matches())
                                .thenComparing(i -> i))
                .map(this::after)
                .orElse(Circumstance.NONE);
    }

    private boolean configures(int index) {
        ScriptStep step = steps.get(index);
        return !OutcomeWords.isOfJdk(step)
                && step.receiver() != null
                && (SETTER.matcher(step.name()).matches()
                        || (isOfBuilder(step) && !step.name().startsWith("add")));
    }

    private static boolean isOfBuilder(ScriptStep step) {
        return step.result().equals(step.owner())
                && step.owner().getInternalName().endsWith("Builder");
    }

    private Circumstance madeBy(int index, boolean echoes) {
        ScriptStep step = steps.get(index);
        String name = OutcomeWords.nameOf(step.name());
        if (!step.constructs()
                && !name.matches(
                        COMMON
                                + "|create|builder|parse|decode|read|(new|get|of|from|for|create|make|parse|decode|read)[A-Z].*")
                && (step.arguments().isEmpty() || StepUses.in(step).findAny().isPresent())) {
            String type = Identifiers.words(step.result().getClassName()).replaceFirst(".* ", "");
            return Circumstance.given(
                    name.matches("[a-z]+") && !name.equals(type) ? name + " " + type : name);
        }
        Matcher variant = VARIANT.matcher(name);
        if (variant.matches()
                && step.arguments().isEmpty()
                && !step.result().getClassName().endsWith(variant.group(1))) {
            return Circumstance.given(Identifiers.words(variant.group(1)));
        }
        // Among many arguments, a zero or a null mostly fills a place.
        Circumstance special =
                echoes || (step.arguments().size() > 2 && !arguments.isLookedAt(index))
                        ? Circumstance.NONE
                        : arguments.special(index);
        // Two objects that are compared are said by how they differ.
        boolean twin =
                steps.get(checked).arguments().stream()
                        .anyMatch(
                                it ->
                                        it instanceof Value.ResultOf other
                                                && steps.get(other.step())
                                                        .result()
                                                        .equals(step.result()));
        if (special.equals(Circumstance.NONE) && !echoes && !twin) {
            special = step.arguments().size() > 2 ? Circumstance.NONE : arguments.constants(index);
            special = special.or(new OverloadWords(arguments).optional(index));
        }
        return steps.get(checked).arguments().isEmpty()
                ? special
                : Circumstance.when(special.condition().replaceFirst("^for ", "with "));
    }

    /** A setting is said by what it is, and any other call by its name. */
    Circumstance after(int index) {
        ScriptStep step = steps.get(index);
        Matcher setter = SETTER.matcher(step.name());
        String name = OutcomeWords.nameOf(step.name());
        if (!setter.matches() && !configures(index)) {
            return Circumstance.when("after " + name);
        }
        String property =
                Identifiers.words(
                        setter.matches()
                                ? setter.group(1)
                                : name.replaceFirst("^append(?=[A-Z])", ""));
        Value value =
                step.arguments().size() == 1 ? step.arguments().get(0) : new Value.Literal(true);
        if (value.equals(new Value.Literal(false))) {
            return Circumstance.when("without " + property);
        } else if (value instanceof Value.Constant constant
                && !constant.owner().getInternalName().startsWith("java/")
                && constant.name().matches("[^_]+(_[^_]+){0,2}")) {
            String words = Identifiers.words(constant.name());
            return Circumstance.when(
                    "with " + words + (words.contains(property) ? "" : " " + property));
        }
        return Circumstance.when(("with " + ValueWords.quality(value)).strip() + " " + property);
    }
}
