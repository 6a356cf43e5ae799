package dev.mutastic.core.advice.suggest.lab;

import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.worker.protocol.Call;
import dev.mutastic.worker.protocol.Ending;
import dev.mutastic.worker.protocol.Observations;
import dev.mutastic.worker.protocol.Term;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Converts between scripts and their form on the wire. */
final class Terms {
    private Terms() {}

    /** What the scripts have in common is one object, which the wire carries once. */
    static List<List<Call>> calls(List<Script> scripts) {
        Map<Value, Term> terms = new HashMap<>();
        Map<ScriptStep, Call> calls = new HashMap<>();
        return scripts.stream()
                .map(
                        script ->
                                script.steps().stream()
                                        .map(
                                                step ->
                                                        calls.computeIfAbsent(
                                                                step, key -> call(step, terms)))
                                        .toList())
                .toList();
    }

    static Call call(ScriptStep step) {
        return call(step, new HashMap<>());
    }

    private static Call call(ScriptStep step, Map<Value, Term> known) {
        return Call.of(
                step.owner().getDescriptor(),
                step.name(),
                step.descriptor(),
                step.receiver() == null ? null : term(step.receiver()),
                step.arguments().stream().map(each -> shared(each, known)).toList());
    }

    /** {@code numbers} gives the step that each result has in the new script. */
    static ScriptStep step(Call call, IntUnaryOperator numbers) {
        return new ScriptStep(
                Type.getType(call.owner),
                call.name,
                call.descriptor,
                call.receiver == null ? null : value(call.receiver, numbers),
                values(call.arguments, numbers));
    }

    static Difference difference(
            List<Call> calls, @Nullable String origin, Ending today, Ending withMutant) {
        List<ScriptStep> steps = calls.stream().map(call -> step(call, step -> step)).toList();
        return new Difference(new Script(steps, origin), seen(today), seen(withMutant));
    }

    private static StepOutcome seen(Ending ending) {
        return switch (ending.kind) {
            case RETURNED -> new StepOutcome.Returned(value(ending.value, step -> step));
            case COMPLETED -> new StepOutcome.Completed();
            case THREW ->
                    new StepOutcome.Threw(
                            Type.getType(ending.thrown.get(0)),
                            ending.value.kind == Term.Kind.LITERAL ? ending.value.text : null);
            case HUNG -> new StepOutcome.Hung();
            case BROKEN -> throw new IllegalArgumentException("a broken call shows nothing");
        };
    }

    static Term term(Value value) {
        return shared(value, new HashMap<>());
    }

    private static Term shared(Value value, Map<Value, Term> known) {
        Term term = known.get(value);
        if (term == null) {
            term = term(value, known);
            known.put(value, term);
        }
        return term;
    }

    private static Term term(Value value, Map<Value, Term> known) {
        if (value instanceof Value.Literal literal) {
            return Term.literal(literal.value());
        } else if (value instanceof Value.ResultOf result) {
            return Term.result(result.step());
        } else if (value instanceof Value.Constant constant) {
            return Term.constant(
                    constant.owner().getDescriptor(),
                    constant.name(),
                    constant.type().getDescriptor());
        } else if (value instanceof Value.ClassLiteral literal) {
            return Term.of(Term.Kind.CLASS, literal.type().getDescriptor());
        } else if (value instanceof Value.LambdaOf lambda) {
            return holding(
                    Term.of(Term.Kind.LAMBDA, lambda.type().getDescriptor()),
                    lambda.answer().stream().toList(),
                    known);
        } else if (value instanceof Value.ArrayOf array) {
            return holding(
                    Term.of(Term.Kind.ARRAY, array.type().getDescriptor()),
                    array.elements(),
                    known);
        } else if (value instanceof Value.CollectionOf collection) {
            return holding(
                    Term.of(Term.Kind.valueOf(collection.kind().name()), ""),
                    collection.elements(),
                    known);
        }
        return new Term();
    }

    private static Term holding(Term container, List<Value> elements, Map<Value, Term> known) {
        container.elements = elements.stream().map(each -> shared(each, known)).toList();
        return container;
    }

    static Value value(Term term, IntUnaryOperator numbers) {
        return switch (term.kind) {
            case NULL -> Value.NULL;
            case LITERAL -> new Value.Literal(term.value());
            case CONSTANT ->
                    new Value.Constant(
                            Type.getType(term.owner), term.text, Type.getType(term.type));
            case CLASS -> new Value.ClassLiteral(Type.getType(term.type));
            case ARRAY ->
                    new Value.ArrayOf(Type.getType(term.type), values(term.elements, numbers));
            case LIST, SET, MAP ->
                    new Value.CollectionOf(
                            Value.CollectionOf.Kind.valueOf(term.kind.name()),
                            values(term.elements, numbers));
            case LAMBDA ->
                    new Value.LambdaOf(
                            Type.getType(term.type),
                            values(term.elements, numbers).stream().findFirst());
            case RESULT -> new Value.ResultOf(numbers.applyAsInt(term.step));
        };
    }

    private static List<Value> values(List<Term> terms, IntUnaryOperator numbers) {
        return terms.stream().map(term -> value(term, numbers)).toList();
    }

    static ScriptResult result(Script script, Observations.One seen) {
        Optional<Difference> difference = Optional.empty();
        if (!seen.telling.isEmpty()) {
            difference =
                    Optional.of(
                            difference(seen.telling, script.origin(), seen.today, seen.withMutant));
        }
        ScriptResult.Depth depth =
                seen.reached ? ScriptResult.Depth.REACHED : ScriptResult.Depth.NOT_REACHED;
        if (seen.differed) {
            depth =
                    seen.changedFields.isEmpty()
                            ? ScriptResult.Depth.DIFFERED
                            : ScriptResult.Depth.STORED;
        }
        return new ScriptResult(
                script,
                new ScriptResult.Effect(
                        depth,
                        seen.gap,
                        seen.compared.stream().map(term -> (Number) term.value()).toList(),
                        seen.changedFields,
                        Arrays.stream(seen.branches).boxed().toList()),
                difference,
                seen.threwAt,
                seen.discarded,
                seen.leavesState);
    }
}
