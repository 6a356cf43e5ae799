package dev.mutastic.core.mutants;

import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.core.mutants.skip.Arid;
import dev.mutastic.events.Searched;
import dev.mutastic.events.model.Glob;
import dev.mutastic.events.model.Skip;
import java.util.List;
import java.util.function.Predicate;

/**
 * What the user wants mutated. In every glob, {@code *} stands for any text, dots included.
 *
 * @param includes globs of classes, each with its nested classes; none means all
 * @param excludes globs of classes to leave out, each with its nested classes
 * @param excludeMethods globs of {@code method} or {@code com.example.Type.method}
 * @param excludeCalls globs of a package, a class, {@code method} or {@code
 *     com.example.Type.method}
 */
public record MutantSelection(
        List<Operator> operators,
        List<String> includes,
        List<String> excludes,
        List<String> excludeMethods,
        List<String> excludeCalls,
        Arid arid) {

    /** With arid code mutated like any other. */
    public MutantSelection(
            List<Operator> operators,
            List<String> includes,
            List<String> excludes,
            List<String> excludeMethods,
            List<String> excludeCalls) {
        this(operators, includes, excludes, excludeMethods, excludeCalls, Arid.OFF);
    }

    /**
     * Whether tests are run against the mutant: in an audit, also against an arid or equivalent
     * one.
     */
    public boolean runs(Mutant mutant) {
        Skip skip = mutant.skip();
        return skip == null || (arid == Arid.AUDIT && skip.audited());
    }

    /** Every class, method and call. */
    public static MutantSelection of(List<Operator> operators) {
        return new MutantSelection(operators, List.of(), List.of(), List.of(), List.of());
    }

    /** The same code, for another operator. */
    public MutantSelection with(Operator operator) {
        return new MutantSelection(
                List.of(operator), includes, excludes, excludeMethods, excludeCalls);
    }

    /** The same, in other classes. */
    public MutantSelection including(List<String> globs) {
        return new MutantSelection(operators, globs, excludes, excludeMethods, excludeCalls, arid);
    }

    /** The includes that match none of the classes: a mistake if they match in no other module. */
    public List<String> unmatchedIncludes(List<CompiledClass> classes) {
        return Glob.all(includes).stream()
                .filter(glob -> classes.stream().noneMatch(type -> glob.matchesClass(type.name())))
                .map(Glob::text)
                .toList();
    }

    /** As the events say it. */
    public Searched searched(String module) {
        return new Searched(
                module, operators.stream().map(Operator::id).toList(), includes, excludes);
    }

    /** Tells the classes to mutate. */
    public Predicate<CompiledClass> classFilter() {
        Predicate<String> names = Glob.classFilter(includes, excludes);
        return type -> names.test(type.name());
    }
}
