package dev.mutastic.events;

import dev.mutastic.events.model.Glob;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Where a run looked for one module's mutants. Unless {@code since}, {@code only} or a shard left
 * some out, a mutant that it would have found and does not report no longer exists.
 *
 * @param operators the operators' ids
 * @param includes globs of classes; none means all
 * @param excludes globs of classes
 */
public record Searched(
        String module, List<String> operators, List<String> includes, List<String> excludes) {
    public Searched {
        Objects.requireNonNull(module, "module");
        operators = operators.stream().sorted().toList();
        includes = includes.stream().sorted().toList();
        excludes = excludes.stream().sorted().toList();
    }

    /** Tells the classes, by binary name. */
    public Predicate<String> classFilter() {
        return Glob.classFilter(includes, excludes);
    }
}
