package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.write.Behaviour.Verb;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Says what a test checks, whatever leads up to it. */
record OutcomeWords(Difference difference, CastRules types) {
    static boolean isOfJdk(ScriptStep step) {
        return step.owner().getInternalName().startsWith("java/");
    }

    /** Whether the last call is made on a constant, and returns that. */
    static boolean givesItsConstant(Difference difference) {
        return !difference.script().steps().isEmpty()
                && difference.script().last().receiver() instanceof Value.Constant self
                && difference.today().equals(new StepOutcome.Returned(self));
    }

    static boolean refusesChange(Difference difference) {
        return difference.today() instanceof StepOutcome.Threw threw
                && threw.type().equals(Type.getType(UnsupportedOperationException.class));
    }

    /** The sign of what the last call gives, if that is a comparison. */
    static Optional<Integer> order(Difference difference, StepOutcome outcome) {
        List<ScriptStep> steps = difference.script().steps();
        return !steps.isEmpty()
                        && difference.script().last().name().matches("compare(To)?")
                        && outcome instanceof StepOutcome.Returned returned
                        && returned.value() instanceof Value.Literal literal
                        && literal.value() instanceof Integer number
                ? Optional.of(Integer.signum(number))
                : Optional.empty();
    }

    /** The method as its source names it. */
    static String nameOf(String method) {
        return method.replaceFirst("(?<=.)[$-].*", "").replaceAll("[^\\p{L}\\d]+", " ").strip();
    }

    /**
     * With no condition yet.
     *
     * @param readers the methods through which the subject's result is read
     * @param result the type that the last call gives
     */
    Behaviour of(String subject, List<ScriptStep> readers, Type result) {
        StepOutcome today = difference.today();
        if (refusesChange(difference) && !readers.isEmpty()) {
            return new Behaviour(
                    subject,
                    Verb.RETURN,
                    "unmodifiable "
                            + Identifiers.words(
                                    typeName(
                                            difference.script().steps().stream()
                                                    .filter(it -> !readers.contains(it))
                                                    .reduce((earlier, later) -> later)
                                                    .map(ScriptStep::result)
                                                    .filter(
                                                            it ->
                                                                    it.getInternalName()
                                                                            .startsWith(
                                                                                    "java/util/"))
                                                    .orElse(
                                                            readers.get(readers.size() - 1)
                                                                    .owner()))),
                    "");
        }
        if (today instanceof StepOutcome.Threw threw) {
            return new Behaviour(subject, Verb.THROW, typeName(threw.type()), "");
        }
        if (result.equals(Type.VOID_TYPE)) {
            boolean hung = difference.withMutant() instanceof StepOutcome.Hung;
            return new Behaviour(subject, hung ? Verb.FINISH : Verb.NOT_THROW, "", "");
        }
        String property = property(readers);
        if (!(today instanceof StepOutcome.Returned returned)) {
            return new Behaviour(
                    subject, Verb.RETURN, property.isEmpty() ? typeName(result) : property, "");
        }
        Value value = returned.value();
        String object = property;
        if (order(difference, today).isPresent()) {
            object =
                    List.of("negative", "zero", "positive")
                            .get(order(difference, today).orElseThrow() + 1);
        } else if (value instanceof Value.ResultOf || givesItsConstant(difference)) {
            String type = typeName(result);
            object =
                    SourceType.of(result).isJdkValue() || !property.isEmpty()
                            ? "given " + (property.isEmpty() ? type : property)
                            : type.endsWith("Builder") ? "same builder" : "same instance";
        } else if (!readers.isEmpty()
                && readers.get(readers.size() - 1).name().matches("(is|has)[A-Z].*")
                && value instanceof Value.Literal flag) {
            String not = readers.get(readers.size() - 1).name().startsWith("is") ? "non " : "no ";
            object =
                    (flag.value().equals(true) ? "" : not)
                            + property(readers.subList(readers.size() - 1, readers.size()));
        } else if (isTelling()) {
            boolean before = state().matches("null|zero|empty");
            object =
                    property.isEmpty()
                            ? (state().equals("empty") ? ValueWords.of(value) : state())
                            : state().contains(property)
                                    ? state()
                                    : before || value instanceof Value.Constant
                                            ? state() + " " + property
                                            : property + " " + state();
        }
        return new Behaviour(subject, Verb.RETURN, object, "");
    }

    /** What these getters read, in words; empty if they read the whole. */
    static String property(List<ScriptStep> readers) {
        return readers.stream()
                // These only fetch the object that is then read.
                .filter(
                        step ->
                                step == readers.get(readers.size() - 1)
                                        || !step.name().matches("(read|poll|take)([A-Z].*)?"))
                .flatMap(
                        step -> {
                            String own =
                                    Identifiers.words(
                                            step.name()
                                                    .replaceFirst(
                                                            "^(get|(is|has)(?=[A-Z])|to[A-Z].*|asList|build$)",
                                                            ""));
                            // A constant says which of many things a getter reads.
                            String which =
                                    step.arguments().stream()
                                            .filter(
                                                    it ->
                                                            it instanceof Value.Constant constant
                                                                    && !constant.type()
                                                                            .equals(
                                                                                    Type.getType(
                                                                                            Charset
                                                                                                    .class)))
                                            .map(ValueWords::of)
                                            .collect(Collectors.joining(" "));
                            return Stream.of(which, which.contains(own) ? "" : own);
                        })
                .filter(words -> !words.isEmpty())
                .distinct()
                .collect(Collectors.joining(" "));
    }

    /** Whether today's value means something by itself, as false or null does and 17 does not. */
    boolean isTelling() {
        return !state().isEmpty();
    }

    /** Today's value in words, if it means something by itself. */
    String state() {
        Value value = today();

        String quality = value == null ? "" : ValueWords.quality(value);
        if (quality.matches("null|zero|empty")) {
            return quality;
        }
        boolean named =
                value instanceof Value.Constant
                        || value instanceof Value.ClassLiteral
                        || (value instanceof Value.Literal literal
                                && (literal.value() instanceof Boolean
                                        || Literals.of(literal.value(), false)
                                                .matches("-1L?|[A-Z]\\w+\\.\\w+")));
        return named && value != null ? ValueWords.of(value).replace("minus 1", "minus one") : "";
    }

    /** Today's value in words, if it is a small number or a single word. */
    String brief() {
        return today() instanceof Value.Literal literal
                        && literal.value()
                                .toString()
                                .matches("\\d{1,4}(\\.0)?|\\p{Alpha}{2,12}(-?\\d{1,2})?")
                        && !literal.value().equals("null")
                        && !ValueWords.isFiller(literal.value().toString())
                ? Identifiers.words(literal.value().toString().replace(".0", ""))
                : "";
    }

    /** The parameter whose argument is today's value, such as a default, if the step has others. */
    Optional<String> echoed(ScriptStep step, ArgumentWords arguments) {
        int at =
                today() == null || step.arguments().size() < 2
                        ? -1
                        : step.arguments().indexOf(today());
        return Optional.of(at)
                .filter(it -> it >= 0 && !brief().equals("1"))
                .map(it -> ValueWords.nameOf(arguments.parameter(step, it)))
                .filter(name -> !name.isEmpty());
    }

    /** Whether today's value is a text or an array that is one of these. */
    boolean isAmong(List<Value> arguments) {
        Value value = today();
        return value != null
                && arguments.contains(value)
                && (SpecialValues.textOf(value).isPresent()
                        || !ValueWords.elements(value).isEmpty());
    }

    /** Whether the outcome says little unless the name also says for what. */
    boolean needsCase(Behaviour plain) {
        return switch (plain.verb()) {
            case RETURN ->
                    !plain.object().matches("(given|same|unmodifiable) .*")
                            && (isTelling() || plain.object().isEmpty());
            case NOT_THROW, FINISH -> true;
            case WRITE -> !isTelling();
            default -> false;
        };
    }

    /**
     * The behaviour in this case, with the verb that fits the two.
     *
     * @param incidental whether the value that is checked only shows that the call went well, if
     *     the mutant throws
     */
    Behaviour under(Behaviour plain, Circumstance when, boolean incidental) {
        StepOutcome.Threw lost =
                difference.withMutant() instanceof StepOutcome.Threw threw ? threw : null;
        Verb verb = null;
        if (plain.verb() == Verb.THROW
                && when.noun().isEmpty()
                && when.clause().matches("with (invalid|null|empty|negative|zero) .*")) {
            return under(
                    plain,
                    Circumstance.given(when.clause().substring("with ".length())),
                    incidental);
        } else if (plain.verb() == Verb.THROW) {
            verb =
                    plain.object()
                                    .matches(
                                            "(UnsupportedOperation|IllegalState|NoSuchElement|Concurrent).*")
                            ? null
                            : Verb.REJECT;
        } else if (plain.verb() == Verb.NOT_THROW) {
            verb = Verb.ACCEPT;
        } else if (lost != null
                && (incidental
                        || plain.object().matches("(same .*)?")
                        || difference.today() instanceof StepOutcome.Completed)) {
            verb =
                    typeName(lost.type()).matches("NullPointer.*|.*OutOfBounds.*")
                            ? Verb.HANDLE
                            : Verb.ACCEPT;
        } else if (plain.verb() == Verb.RETURN && plain.object().isEmpty()) {
            verb = Verb.HANDLE;
        }
        return verb == null || when.noun().isEmpty()
                ? plain.and(when.condition())
                : new Behaviour(plain.subject(), verb, when.noun(), when.clause());
    }

    /** With something for it to return, if nothing is said yet. */
    Behaviour filled(Behaviour way) {
        if (way.verb() != Verb.RETURN || !way.object().isEmpty()) {
            return way;
        }
        if (brief().isEmpty() && way.condition().startsWith("with ")) {
            return new Behaviour(
                    way.subject(), Verb.HANDLE, way.condition().substring("with ".length()), "");
        }
        Value value = today();
        List<ScriptStep> steps = difference.script().steps();
        String kind =
                value instanceof Value.Literal literal
                        ? (literal.value() instanceof String ? "text" : "value")
                        : "elements";
        if (steps.size() > 1
                && difference.script().last().name().equals("toString")
                && difference.script().last().receiver() instanceof Value.ResultOf read
                && !way.subject().endsWith("toString")
                && read.step() >= 0
                && read.step() < steps.size()) {
            kind =
                    Identifiers.words(typeName(steps.get(read.step()).result()))
                            .replaceFirst(".* ", "")
                            .replaceFirst(
                                    "buf(fer)?|builder|writer|stream|string|object", "output");
        }
        return new Behaviour(
                way.subject(),
                Verb.RETURN,
                // At the end of a name, a number would look like one that only keeps two names
                // apart.
                brief().isEmpty() || (way.condition().isEmpty() && brief().matches("\\d+"))
                        ? "expected " + kind
                        : brief(),
                way.condition());
    }

    private @Nullable Value today() {
        return difference.today() instanceof StepOutcome.Returned returned
                ? returned.value()
                : null;
    }

    String typeName(Type type) {
        return type.getSort() == Type.OBJECT
                ? nameOf(types.classes().simpleName(type.getInternalName()))
                : "value";
    }

    /** Whether the exception's name says what was wrong, as {@code NotSortedException} does. */
    boolean throwsTellingType() {
        return difference.today() instanceof StepOutcome.Threw threw
                && typeName(threw.type())
                        .matches(
                                "((No[nt]?|Too|OutOf)[A-Z].*|.*(Mismatch|Is[A-Z]|Overflow).*)Exception");
    }

    /** What was wrong, if the project names its exception after that: {@code missing option}. */
    String fault() {
        return difference.today() instanceof StepOutcome.Threw threw
                        && !threw.type().getInternalName().startsWith("java/")
                        && typeName(threw.type())
                                .matches(
                                        "(Missing|Invalid|Illegal|Unknown|Ambiguous|Duplicate|Insufficient|(Un|Mal)[a-z]+ed)[A-Z]\\w+Exception")
                ? Identifiers.words(typeName(threw.type()).replaceFirst("Exception$", ""))
                : "";
    }
}
