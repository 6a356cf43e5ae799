package dev.mutastic.core.incremental.impact;

import dev.mutastic.core.project.TestSetup;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The test classes of one suite that a change can affect.
 *
 * @param reasons for each of them, by binary name and in Surefire's order, why
 */
public record AffectedTests(Basis basis, Map<String, String> reasons) {
    /** How they were chosen. */
    public enum Basis {
        /** By what each test ran when coverage was last recorded. */
        COVERAGE,
        /** By names and class dependencies, since no coverage is recorded. */
        DEPENDENCIES,
        /** The change can affect any test. */
        ALL
    }

    /**
     * For when no coverage is recorded.
     *
     * @param changedClasses the binary names of the top-level classes in the changed, new and
     *     deleted source files
     */
    public static AffectedTests byDependencies(
            Collection<String> changedClasses, CodeIndex index, TestSetup setup) {
        List<String> changed =
                Stream.concat(changedClasses.stream(), index.classes().keySet().stream())
                        .filter(name -> Dependents.isPartOf(changedClasses, name))
                        .toList();
        Dependents dependents = Dependents.all(index);
        Optional<String> found =
                dependents.foundByFramework(
                        changed,
                        changed.stream().filter(index::isAnnotated).toList(),
                        Set.copyOf(setup.testClasses()));
        if (found.isPresent()) {
            return all(setup, found.get());
        }
        Map<String, ProjectPart> causes = dependents.reachedBy(changed);
        return chosen(
                Basis.DEPENDENCIES,
                setup.testClasses(),
                name ->
                        Optional.ofNullable(causes.get(name))
                                .map(ProjectPart::reason)
                                .or(() -> namesake(name, changedClasses)));
    }

    public static AffectedTests all(TestSetup setup, String reason) {
        return chosen(Basis.ALL, setup.testClasses(), name -> Optional.of(reason));
    }

    public List<String> classes() {
        return List.copyOf(reasons.keySet());
    }

    private static Optional<String> namesake(String test, Collection<String> changed) {
        return changed.stream()
                .filter(
                        name ->
                                simple(test)
                                        .matches(
                                                "(Test)?"
                                                        + Pattern.quote(simple(name))
                                                        + "(\\p{Lu}.*)?"))
                .findFirst()
                .map(name -> "is named after " + name + ", which changed");
    }

    private static String simple(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    static AffectedTests chosen(
            Basis basis, List<String> tests, Function<String, Optional<String>> reason) {
        Map<String, String> reasons = new LinkedHashMap<>();
        tests.forEach(name -> reason.apply(name).ifPresent(why -> reasons.put(name, why)));
        return new AffectedTests(basis, Collections.unmodifiableMap(reasons));
    }
}
