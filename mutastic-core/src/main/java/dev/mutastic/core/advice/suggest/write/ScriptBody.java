package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Type;

/**
 * A script as statements and a last expression. A result that is used once is written where it is
 * used, if the calls then still happen in the script's order.
 */
final class ScriptBody implements Checked {
    /** A longer expression reads better under a name. */
    private static final int LONGEST_INLINED = 50;

    /** How much gets a variable of its own. */
    enum Density {
        /** Little, as suits one line. */
        COMPACT,
        /** Whatever would make a statement long. */
        READABLE,
        /** Also every call that the last one needs. */
        LAST_ALONE
    }

    /** An argument of a step; the receiver is at -1. */
    record Place(int step, int argument) {}

    private final Language language;
    private final VariableNames locals;
    private final Density density;
    private final List<ScriptStep> steps;
    private final ValueSource values;
    private final int[] uses;

    /** For each step, the first of the steps that are written inside it. */
    private final int[] starts;

    private final List<CallWriter.Written> written = new ArrayList<>();
    private final List<List<String>> preparations = new ArrayList<>();
    private final Map<Integer, Expression> variables = new HashMap<>();
    private final Set<Integer> inlined = new HashSet<>();
    private final Set<Integer> inFields = new HashSet<>();

    /**
     * Writes the script, or throws {@link Unwritable}.
     *
     * @param kept the results that need a variable, since the assertion names them
     * @param spelled arguments that are written otherwise than as their values
     */
    ScriptBody(
            Language language,
            VariableNames locals,
            Script script,
            Set<Integer> kept,
            Map<Place, Expression> spelled,
            Density density) {
        this.language = language;
        this.locals = locals;
        this.density = density;
        this.steps = StepUses.chained(script.steps(), kept, language.scope().types());
        this.values =
                new ValueSource(
                        language,
                        locals,
                        step ->
                                inlined.contains(step) && !variables.containsKey(step)
                                        ? written.get(step).expression()
                                        : variable(step),
                        this::prepare);
        this.uses = new int[steps.size()];
        this.starts = new int[steps.size()];
        steps.stream().flatMap(StepUses::in).forEach(result -> uses[result]++);
        kept.forEach(result -> uses[result] += 2);
        CallWriter calls = new CallWriter(language, values, density != Density.COMPACT);
        for (int i = 0; i < steps.size(); i++) {
            preparations.add(new ArrayList<>());
            Map<Integer, Expression> given = new HashMap<>();
            starts[i] =
                    density == Density.LAST_ALONE && i == steps.size() - 1 ? i : inline(i, given);
            for (Map.Entry<Place, Expression> each : spelled.entrySet()) {
                if (each.getKey().step() == i) {
                    given.put(each.getKey().argument(), each.getValue());
                }
            }
            written.add(narrowed(i, typed(i, calls.write(steps, i, given))));
            if (i < steps.size() - 1) {
                useField(i);
            }
        }
    }

    @Override
    public ValueSource values() {
        return values;
    }

    @Override
    public Expression last() {
        return written.get(steps.size() - 1).expression();
    }

    @Override
    public Expression actual() {
        int last = steps.size() - 1;
        return written.get(last).needsVariable() ? variable(last) : last();
    }

    @Override
    public String describe(int step) {
        return variables.getOrDefault(step, written.get(step).expression()).text();
    }

    /** What comes before the assertion, which must be written first. */
    List<String> statements() {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            if (inFields.contains(i)) {
                continue;
            }
            lines.addAll(preparations.get(i));
            Expression call = written.get(i).expression();
            Expression variable = variables.get(i);
            if (variable != null) {
                lines.add(language.declaration(call.type(), variable.text(), call.text()));
            } else if (i < steps.size() - 1 && !inlined.contains(i)) {
                lines.add(language.statement(call.text()));
            }
        }
        return lines;
    }

    /** The internal names of the exceptions that the calls declare. */
    List<String> exceptions(boolean withLast) {
        return written.subList(0, withLast ? steps.size() : starts[steps.size() - 1]).stream()
                .flatMap(each -> each.callee().method().exceptions.stream())
                .toList();
    }

    /** Takes in the operands that the steps just before made, and gives the first such step. */
    private int inline(int index, Map<Integer, Expression> given) {
        ScriptStep step = steps.get(index);
        int start = index;
        for (int i = step.arguments().size() - 1; i >= -1; i--) {
            Value operand = i < 0 ? step.receiver() : step.arguments().get(i);
            List<Integer> results = operand == null ? List.of() : StepUses.in(operand).toList();
            for (int at = results.size() - 1; at >= 0; at--) {
                int earlier = start - 1;
                if (results.get(at) == earlier
                        && uses[earlier] == 1
                        && !inFields.contains(earlier)
                        && readsInPlace(earlier, index, i < 0, given)) {
                    if (operand instanceof Value.ResultOf) {
                        given.put(i, written.get(earlier).expression());
                    }
                    inlined.add(earlier);
                    start = starts[earlier];
                }
            }
        }
        return start;
    }

    private boolean readsInPlace(
            int made, int user, boolean asReceiver, Map<Integer, Expression> given) {
        CallWriter.Written call = written.get(made);
        ScriptStep step = steps.get(user);
        boolean chains = asReceiver && (user < steps.size() - 1 || isBuilt(step));
        boolean fresh = asReceiver && density != Density.COMPACT && steps.get(made).constructs();
        return !call.needsVariable()
                && !(fresh
                        && !isBuilt(step)
                        && isCrowded(call, step, given)
                        && !step.result().equals(step.owner()))
                && (chains || call.expression().text().length() <= LONGEST_INLINED);
    }

    private CallWriter.Written typed(int index, CallWriter.Written made) {
        return language.isKotlin() || !steps.get(index).constructs()
                ? made
                : new LaterUses(steps, language.scope())
                        .typeOf(index, made.callee())
                        .map(
                                type ->
                                        new CallWriter.Written(
                                                Expression.of(made.expression().text(), type),
                                                made.callee(),
                                                true))
                        .orElse(made);
    }

    /** A result that later steps use as an object of a subtype is declared as one. */
    private CallWriter.Written narrowed(int index, CallWriter.Written made) {
        CastRules types = language.scope().types();
        Expression call = made.expression();
        if (language.isKotlin() || !call.type().isClass()) {
            return made;
        }
        return steps.stream()
                .filter(step -> new Value.ResultOf(index).equals(step.receiver()))
                .filter(
                        step ->
                                !OutcomeWords.isOfJdk(step)
                                        && types.methods(call.type().name(), step.name()).stream()
                                                .noneMatch(it -> it.answers(step)))
                .map(step -> types.withWildcards(step.owner()))
                .filter(
                        type ->
                                language.scope().access().allows(type.erased())
                                        && types.widens(type, call.type()))
                .findFirst()
                .map(
                        type ->
                                new CallWriter.Written(
                                        made.callee().givesAnyType()
                                                ? Expression.of(call.text(), type)
                                                : language.cast(call, type),
                                        made.callee(),
                                        true))
                .orElse(made);
    }

    private void useField(int step) {
        Expression made = written.get(step).expression();
        CastRules types = language.scope().types();
        locals.field(
                        made,
                        type ->
                                type.equals(made.type())
                                        || (made.type().arguments().isEmpty()
                                                && !types.isRaw(type)
                                                && StepUses.take(
                                                        steps, step, type.erased(), types)))
                .ifPresent(
                        field -> {
                            variables.put(step, field);
                            inFields.add(step);
                        });
    }

    /** Whether the last call reads better with a name for its receiver. */
    private static boolean isCrowded(
            CallWriter.Written receiver, ScriptStep step, Map<Integer, Expression> given) {
        int length = receiver.expression().text().length() + step.name().length();
        for (int i = 0; i < step.arguments().size(); i++) {
            Value value = step.arguments().get(i);
            length +=
                    given.containsKey(i)
                            ? given.get(i).text().length()
                            : value instanceof Value.Literal literal
                                    ? literal.value().toString().length() + 2
                                    : value instanceof Value.Null ? 4 : LONGEST_INLINED / 2;
        }
        return length > LONGEST_INLINED;
    }

    private static boolean isBuilt(ScriptStep step) {
        return step.name().equals("build");
    }

    private Expression variable(int step) {
        Expression call = written.get(step).expression();
        if (call.type().equals(SourceType.NULL)) {
            throw new Unwritable("the result of a void method");
        }
        return variables.computeIfAbsent(
                step,
                key ->
                        new Expression(
                                (step == steps.size() - 1
                                                ? Optional.of("result")
                                                : parameterFor(step).or(() -> getterOf(step)))
                                        .map(locals::named)
                                        .orElseGet(
                                                () ->
                                                        locals.named(
                                                                call.type(),
                                                                language.scope()
                                                                        .types()
                                                                        .classes())),
                                call.type(),
                                false,
                                call.nullable()));
    }

    /** The name of the parameter that a result is passed as, unless it is a receiver too. */
    private Optional<String> parameterFor(int step) {
        Value result = new Value.ResultOf(step);
        if (steps.stream().anyMatch(it -> result.equals(it.receiver()))) {
            return Optional.empty();
        }
        return steps.stream()
                .filter(it -> it.arguments().contains(result))
                .findFirst()
                .flatMap(
                        user ->
                                language.scope()
                                        .types()
                                        .callee(user)
                                        .map(Callee::parameterNames)
                                        .filter(names -> !names.isEmpty())
                                        .map(names -> names.get(user.arguments().indexOf(result))))
                .filter(name -> name.matches("(?!value$|object$|that$)[a-z][a-z]\\p{Alpha}{2,}"));
    }

    /** What a getter gives goes by the getter's name, where its type is only a container. */
    private Optional<String> getterOf(int index) {
        ScriptStep step = steps.get(index);
        boolean container =
                step.result().getSort() == Type.ARRAY
                        || step.result()
                                .getInternalName()
                                .matches("java/util/(List|Set|Map|Collection)");
        return Optional.of(step.name().replaceFirst("^get(?=[A-Z])", ""))
                .filter(
                        name ->
                                container
                                        && step.arguments().isEmpty()
                                        && name.matches("\\p{Alpha}{3,}s"))
                .map(Identifiers::lowerFirst)
                .filter(name -> !locals.isTaken(name));
    }

    private void prepare(String statement) {
        preparations.get(preparations.size() - 1).add(statement);
    }
}
