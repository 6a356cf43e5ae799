package dev.mutastic.core.incremental.impact;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Classes that may run for any test though none names them: extensions, services and beans. */
final class Unnamed {
    private final CodeIndex index;
    private final Set<String> tests;

    Unnamed(CodeIndex index, Collection<String> testClasses) {
        this.index = index;
        this.tests = new HashSet<>(testClasses);
    }

    static boolean isPartOf(Collection<String> outermost, String name) {
        return outermost.contains(name) || outermost.contains(name.split("\\$", 2)[0]);
    }

    /**
     * Why these changes affect every test, if they do.
     *
     * @param scanned the changed classes that a framework may find by their annotations
     */
    Optional<String> among(Collection<String> changed, Collection<String> scanned) {
        if (changed.isEmpty()) {
            return Optional.empty();
        }
        Dependents unprobed = Dependents.unprobed(index);
        Dependents all = Dependents.all(index);
        Stream<String> served =
                unprobed.of(changed).keySet().stream().filter(index.services()::contains).sorted();
        Stream<String> orphans =
                changed.stream()
                        .filter(name -> isHelper(name) && !isPartOf(tests, name))
                        .filter(
                                name ->
                                        Collections.disjoint(
                                                all.of(List.of(name)).keySet(), tests));
        return Stream.of(scanned.stream().filter(name -> !isPartOf(tests, name)), served, orphans)
                .flatMap(names -> names)
                .findFirst()
                .map(name -> name + " changed, and a framework may find it for any test");
    }

    private boolean isHelper(String name) {
        ClassCode code = index.classes().get(name);
        return code != null && !code.main();
    }
}
