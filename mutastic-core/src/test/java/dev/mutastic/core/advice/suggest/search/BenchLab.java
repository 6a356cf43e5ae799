package dev.mutastic.core.advice.suggest.search;

import dev.mutastic.core.advice.suggest.lab.ScriptResult;
import dev.mutastic.core.advice.suggest.script.Difference;
import dev.mutastic.core.advice.suggest.script.Script;
import dev.mutastic.core.advice.suggest.script.ScriptStep;
import dev.mutastic.core.advice.suggest.script.StepOutcome;
import dev.mutastic.core.advice.suggest.script.Value;
import dev.mutastic.core.advice.suggest.script.Value.CollectionOf;
import dev.mutastic.core.advice.suggest.script.Value.Literal;
import dev.mutastic.core.advice.suggest.script.Value.ResultOf;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.testing.LoadedSnippet;
import dev.mutastic.core.testing.Snippet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Type;

/** Stands in for the lab, in this JVM: it compares last steps, and takes the mutant as reached. */
final class BenchLab {
    final List<Script> ran = new ArrayList<>();
    private final Snippet snippet;
    private final LoadedSnippet plain;
    private final Map<Mutant, LoadedSnippet> mutated = new HashMap<>();

    BenchLab(Snippet snippet) {
        this.snippet = snippet;
        this.plain = snippet.load();
    }

    List<ScriptResult> compare(Mutant mutant, List<Script> scripts) {
        ran.addAll(scripts);
        LoadedSnippet changed = mutated.computeIfAbsent(mutant, snippet::load);
        return scripts.stream().map(script -> compare(script, changed)).toList();
    }

    private ScriptResult compare(Script script, LoadedSnippet changed) {
        List<Object> results = new ArrayList<>();
        StepOutcome today = run(script, plain, results);
        int threwAt = today instanceof StepOutcome.Threw ? results.size() : -1;
        Script cut = threwAt < 0 ? script : Scripts.head(script, threwAt + 1);
        StepOutcome withMutant = run(cut, changed, new ArrayList<>());
        Optional<Difference> difference =
                Optional.of(new Difference(cut, today, withMutant))
                        .filter(each -> !today.equals(withMutant));
        return new ScriptResult(
                script,
                ScriptResult.Effect.of(ScriptResult.Depth.REACHED),
                difference,
                threwAt,
                false,
                false);
    }

    private static StepOutcome run(Script script, ClassLoader loader, List<Object> results) {
        try {
            for (ScriptStep step : script.steps()) {
                results.add(call(step, loader, results));
            }
        } catch (java.lang.reflect.InvocationTargetException e) {
            return new StepOutcome.Threw(Type.getType(e.getCause().getClass()));
        } catch (NullPointerException e) {
            return new StepOutcome.Threw(Type.getType(e.getClass()));
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(script.toString(), e);
        }
        Object last = results.get(results.size() - 1);
        return last instanceof String || last instanceof Number || last instanceof Boolean
                ? new StepOutcome.Returned(new Literal(last))
                : new StepOutcome.Completed();
    }

    private static Object call(ScriptStep step, ClassLoader loader, List<Object> results)
            throws ReflectiveOperationException {
        Class<?> owner = loader.loadClass(step.owner().getClassName());
        Class<?>[] parameters =
                java.lang.invoke.MethodType.fromMethodDescriptorString(step.descriptor(), loader)
                        .parameterArray();
        Object[] arguments = new Object[parameters.length];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = valueOf(step.arguments().get(i), loader, results);
        }
        return step.constructs()
                ? owner.getConstructor(parameters).newInstance(arguments)
                : owner.getMethod(step.name(), parameters)
                        .invoke(valueOf(step.receiver(), loader, results), arguments);
    }

    private static Object valueOf(Value value, ClassLoader loader, List<Object> results)
            throws ReflectiveOperationException {
        if (value instanceof Value.Constant field) {
            return loader.loadClass(field.owner().getClassName()).getField(field.name()).get(null);
        }
        if (value instanceof CollectionOf list) {
            List<Object> elements = new ArrayList<>();
            for (Value element : list.elements()) {
                elements.add(valueOf(element, loader, results));
            }
            return elements;
        }
        if (value instanceof ResultOf result) {
            return results.get(result.step());
        }
        return value instanceof Literal literal ? literal.value() : null;
    }
}
