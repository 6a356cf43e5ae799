package dev.mutastic.core.advice.suggest.write;

import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InnerClassNode;

/** Writes one step so that the compiler picks the very method that the script called. */
final class CallWriter {
    /**
     * A step as source.
     *
     * @param needsVariable whether it only has its type once a declaration gives it
     */
    record Written(Expression expression, Callee callee, boolean needsVariable) {}

    private final Language language;
    private final ValueSource values;
    private final CastRules types;
    private final CallTypes generics;
    private final Visibility access;
    private final boolean namesLong;

    /** With {@code namesLong}, a long literal, array or collection is declared before the call. */
    CallWriter(Language language, ValueSource values, boolean namesLong) {
        this.namesLong = namesLong;
        this.language = language;
        this.values = values;
        this.types = language.scope().types();
        this.generics = new CallTypes(types);
        this.access = language.scope().access();
    }

    /** One of these steps. A script reads an array through a list, which source has no need of. */
    Written write(List<ScriptStep> steps, int index, Map<Integer, Expression> given) {
        ScriptStep step = steps.get(index);
        if (isArrayRead(steps, index + 1)) {
            Expression array =
                    given.containsKey(0)
                            ? given.get(0)
                            : values.passed(step.arguments().get(0), SourceType.OBJECT);
            if (array.type().isArray()) {
                return new Written(array, types.callee(step).orElseThrow(), false);
            }
        } else if (isArrayRead(steps, index)) {
            Expression array =
                    given.containsKey(-1)
                            ? given.get(-1)
                            : values.passed(new Value.ResultOf(index - 1), SourceType.OBJECT);
            if (array.type().isArray()) {
                Expression read =
                        step.arguments().isEmpty()
                                ? Expression.of(
                                        array.tight() + ".length", SourceType.of(Type.INT_TYPE))
                                : Expression.of(
                                        array.tight()
                                                + "["
                                                + values.expected(step.arguments().get(0)).text()
                                                + "]",
                                        array.type().element());
                return new Written(read, types.callee(step).orElseThrow(), false);
            }
        }
        return write(step, given);
    }

    private boolean isArrayRead(List<ScriptStep> steps, int index) {
        return !language.isKotlin()
                && index > 0
                && index < steps.size()
                && steps.get(index - 1).name().equals("asList")
                && OutcomeWords.isOfJdk(steps.get(index - 1))
                && steps.get(index).name().matches("size|get")
                && OutcomeWords.isOfJdk(steps.get(index));
    }

    /** Takes the operands that are spelled already, by argument; the receiver is at -1. */
    private Written write(ScriptStep step, Map<Integer, Expression> given) {
        Expression receiver = receiver(step, given.get(-1));
        SourceType holder = receiver == null ? SourceType.of(step.owner()) : receiver.type();
        Callee callee = find(holder, step).orElseThrow(() -> new Unwritable(step.name()));
        List<SourceType> parameters = generics.parameters(callee, receiver);
        List<Expression> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.size(); i++) {
            Expression spelled = given.get(i);
            arguments.add(
                    spelled != null
                            ? spelled
                            : values.passed(step.arguments().get(i), parameters.get(i)));
        }
        if (receiver != null
                && generics.mustBeRaw(receiver.type(), callee, parameters, arguments)) {
            receiver = language.cast(receiver, holder.raw());
            parameters = generics.parameters(callee, receiver);
        }
        boolean contested = isContested(holder, callee, arguments);
        for (int i = 0; i < parameters.size(); i++) {
            arguments.set(
                    i,
                    fitted(
                            arguments.get(i),
                            parameters.get(i),
                            contested,
                            unbounded(callee, arguments)));
        }
        SourceType open = generics.result(step, callee, receiver);
        SourceType exact =
                open.isOpen() ? generics.inferred(step, open, parameters, arguments) : open;
        SourceType result = access.nearest(exact);
        boolean spread = spread(step, holder, callee, arguments);
        for (int i = 0; namesLong && i < parameters.size() - (spread ? 1 : 0); i++) {
            if (!given.containsKey(i) && !(step.arguments().get(i) instanceof Value.Constant)) {
                List<String> names = callee.parameterNames();
                arguments.set(
                        i,
                        values.declaredIfLong(
                                arguments.get(i),
                                parameters.get(i),
                                names.isEmpty() ? "" : names.get(i)));
            }
        }
        if (step.constructs() && hasOuterInstance(callee.owner())) {
            receiver = arguments.remove(0);
        }
        String text =
                language.call(new Language.Call(step, callee, receiver, arguments, spread, result));
        boolean nullable = language.isKotlin() && callee.mayReturnNull();
        boolean declared = !language.isKotlin() && (open.isOpen() || !result.equals(exact));
        return new Written(new Expression(text, result, false, nullable), callee, declared);
    }

    /** The receiver, cast if its static type lacks the method. */
    private @Nullable Expression receiver(ScriptStep step, @Nullable Expression given) {
        Value value = step.receiver();
        if (value == null) {
            return null;
        }
        Expression found =
                language.boxed(given != null ? given : values.passed(value, SourceType.OBJECT));
        if (found.type().equals(SourceType.NULL)) {
            throw new Unwritable("null");
        }
        if (find(found.type(), step).isPresent()) {
            return found;
        }
        return types.classes().ancestors(step.owner().getInternalName()).stream()
                .map(name -> types.withWildcards(Type.getObjectType(name)))
                .filter(type -> find(type, step).isPresent())
                .findFirst()
                .map(type -> language.cast(found, type))
                .orElseThrow(() -> new Unwritable(step.name()));
    }

    private Optional<Callee> find(SourceType holder, ScriptStep step) {
        if (!access.allows(holder.erased())) {
            return Optional.empty();
        }
        return visible(holder, step.name())
                .filter(each -> each.answers(step))
                .filter(each -> !step.constructs() || !Modifier.isAbstract(each.owner().access))
                .findFirst();
    }

    private Stream<Callee> visible(SourceType holder, String name) {
        return types.methods(holder.boxed().name(), name).stream()
                .filter(each -> access.allows(each.owner().name, each.method().access));
    }

    /** Whether an overload would also take the arguments, and might be chosen. */
    private boolean isContested(SourceType holder, Callee callee, List<Expression> arguments) {
        List<SourceType> have = arguments.stream().map(Expression::type).toList();
        List<SourceType> own = erased(callee);
        if (callee.is(Opcodes.ACC_VARARGS) && have.get(have.size() - 1).equals(SourceType.NULL)) {
            return true;
        }
        // An argument that is cast down is judged by the type that it then has.
        List<SourceType> passed =
                IntStream.range(0, have.size())
                        .mapToObj(
                                i ->
                                        types.converts(have.get(i), own.get(i))
                                                ? have.get(i)
                                                : own.get(i))
                        .toList();
        return visible(holder, callee.method().name)
                .map(CallWriter::erased)
                .filter(rival -> !rival.equals(own) && all(passed, rival, types::converts))
                .anyMatch(
                        rival ->
                                !all(passed, own, types::widens)
                                        || (all(passed, rival, types::widens)
                                                && !all(own, rival, types::widens)));
    }

    private Expression fitted(
            Expression argument,
            SourceType parameter,
            boolean contested,
            Map<String, SourceType> unbounded) {
        SourceType have = argument.type();
        if (!types.converts(have, parameter)) {
            if (!types.converts(parameter, have) && (have.isPrimitive() || isFinal(have))) {
                throw new Unwritable(argument.text());
            }
            return language.cast(argument, parameter.raw());
        }
        if (!language.isKotlin() && !types.argumentsFit(have, parameter)) {
            return language.cast(argument, parameter.raw());
        }
        if (language.isKotlin() && parameter.isPrimitive() && !have.unboxed().equals(parameter)) {
            return language.cast(argument, parameter);
        }
        if (!contested || have.erased().equals(parameter.erased())) {
            return argument;
        }
        if (have.boxed().erased().equals(parameter.erased())) {
            return language.boxed(argument);
        }
        SourceType closed = parameter.substitute(unbounded);
        boolean exact = have.equals(SourceType.NULL) && !closed.isOpen();
        return language.cast(argument, exact ? closed : parameter.raw());
    }

    /**
     * The type variables that may as well be Object: those with no bound, if all that is passed is
     * null.
     */
    private static Map<String, SourceType> unbounded(Callee callee, List<Expression> arguments) {
        Map<String, SourceType> free = new HashMap<>(callee.signature().variables());
        boolean allNull =
                arguments.stream()
                        .allMatch(it -> it.text().endsWith("null") || it.type().isPrimitive());
        free.values().removeIf(bound -> !allNull || !bound.equals(SourceType.OBJECT));
        return free;
    }

    /** Writes a last array as its elements, where that cannot change what is called. */
    private boolean spread(
            ScriptStep step, SourceType holder, Callee callee, List<Expression> arguments) {
        int last = arguments.size() - 1;
        if (!callee.is(Opcodes.ACC_VARARGS)
                || !(step.arguments().get(last) instanceof Value.ArrayOf array)
                || !array.type().equals(callee.parameters().get(last))
                || !array.elements().stream().allMatch(CallWriter::isPlain)) {
            return false;
        }
        int count = last + array.elements().size();
        if (visible(holder, step.name())
                .filter(rival -> !rival.answers(step))
                .anyMatch(
                        rival ->
                                mayTake(
                                        rival,
                                        count,
                                        last > 0 || count == 0
                                                ? null
                                                : values.elements(array).get(0).type()))) {
            return false;
        }
        List<Expression> elements = values.elements(array);
        if (elements.stream().anyMatch(each -> each.type().erased().getSort() == Type.ARRAY)) {
            return false;
        }
        arguments.remove(last);
        arguments.addAll(elements);
        return true;
    }

    /** Whether an overload may take so many arguments, of which the first may be known. */
    private boolean mayTake(Callee rival, int count, @Nullable SourceType first) {
        boolean varargs = rival.is(Opcodes.ACC_VARARGS);
        if (!varargs && rival.parameters().size() != count) {
            return false;
        } else if (first == null) {
            return true;
        }
        SourceType wanted = SourceType.of(rival.parameters().get(0));
        return types.converts(
                first, varargs && rival.parameters().size() == 1 ? wanted.element() : wanted);
    }

    private static boolean isPlain(Value value) {
        return value instanceof Value.Literal
                || value instanceof Value.ResultOf
                || (value instanceof Value.Constant constant
                        && constant.type().getSort() != Type.ARRAY);
    }

    private boolean isFinal(SourceType type) {
        return type.isClass()
                && Modifier.isFinal(Unwritable.unlessFound(types.classes(), type.name()).access);
    }

    private static boolean hasOuterInstance(ClassNode node) {
        InnerClassNode nesting = CompiledClass.nesting(node);
        return nesting != null && !Modifier.isStatic(nesting.access);
    }

    private static List<SourceType> erased(Callee callee) {
        return callee.parameters().stream().map(SourceType::of).toList();
    }

    private static boolean all(
            List<SourceType> from,
            List<SourceType> to,
            BiFunction<SourceType, SourceType, Boolean> rule) {
        return from.size() == to.size()
                && IntStream.range(0, to.size()).allMatch(i -> rule.apply(from.get(i), to.get(i)));
    }
}
