package dev.mutastic.core.incremental.impact;

import dev.mutastic.core.incremental.impact.ProjectPart.Declarations;
import dev.mutastic.core.incremental.impact.ProjectPart.Wildcard;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Which classes name which, to follow a change back to code that was not seen to run it. */
final class Dependents {
    private final CodeIndex index;
    private final Map<ProjectPart, List<ProjectPart>> users = new HashMap<>();

    private Dependents(CodeIndex index) {
        this.index = index;
    }

    /** Leaves out the bodies of main methods, for use where coverage says which of them ran. */
    static Dependents besideCoverage(CodeIndex index) {
        Dependents graph = new Dependents(index);
        index.classes()
                .forEach(
                        (name, code) ->
                                (code.main() ? code.declared().stream() : code.named())
                                        .forEach(used -> graph.add(new Declarations(name), used)));
        return graph;
    }

    /** With every body. Whoever uses a type may also be handed any subtype in the main code. */
    static Dependents all(CodeIndex index) {
        Dependents graph = new Dependents(index);
        index.classes()
                .forEach(
                        (name, code) -> {
                            ProjectPart user = new Declarations(name);
                            code.named().forEach(used -> graph.add(user, used));
                            if (code.main()) {
                                code.supertypes().stream()
                                        .filter(
                                                supertype ->
                                                        index.classes()
                                                                .containsKey(supertype.className()))
                                        .forEach(supertype -> graph.add(supertype, user));
                            }
                        });
        return graph;
    }

    static boolean isPartOf(Collection<String> outermost, String name) {
        return outermost.contains(name) || outermost.contains(name.split("\\$", 2)[0]);
    }

    /**
     * Why these changed classes affect every test, if they do: extensions, services and beans run
     * for tests that do not name them.
     *
     * @param annotated the changed classes that a framework may find by their annotations
     */
    Optional<String> foundByFramework(
            Collection<String> changed, Collection<String> annotated, Set<String> tests) {
        Stream<String> services =
                besideCoverage(index).of(changed, List.of()).keySet().stream()
                        .filter(index.services()::contains)
                        .sorted();
        Stream<String> namedByNoTest =
                changed.stream()
                        .filter(name -> index.isTestCode(name) && !isPartOf(tests, name))
                        .filter(
                                name ->
                                        Collections.disjoint(
                                                of(List.of(name), List.of()).keySet(), tests));
        return Stream.of(
                        annotated.stream().filter(name -> !isPartOf(tests, name)),
                        services,
                        namedByNoTest)
                .flatMap(names -> names)
                .findFirst()
                .map(name -> name + " changed, and a framework may find it for any test");
    }

    /** The same as {@link #of}, with the wildcards that a change to any class may change. */
    Map<String, ProjectPart> reachedBy(Collection<String> changed) {
        return of(
                changed,
                changed.isEmpty()
                        ? List.of()
                        : List.of(Wildcard.ALL_CODE, Wildcard.ALL_DECLARATIONS));
    }

    /** The classes that depend on these classes or wildcards, each with the nearest of them. */
    Map<String, ProjectPart> of(Collection<String> classes, List<Wildcard> wildcards) {
        Map<String, ProjectPart> causes = new HashMap<>();
        Deque<ProjectPart> open = new ArrayDeque<>(wildcards);
        classes.stream().sorted().map(Declarations::new).forEach(open::add);
        open.forEach(part -> causes.put(part.key(), part));
        while (!open.isEmpty()) {
            ProjectPart used = open.remove();
            for (ProjectPart user : users.getOrDefault(used, List.of())) {
                if (causes.putIfAbsent(user.key(), causes.get(used.key())) == null) {
                    open.add(user);
                }
            }
        }
        return causes;
    }

    private void add(ProjectPart user, ProjectPart used) {
        users.computeIfAbsent(used, unused -> new ArrayList<>()).add(user);
    }
}
