package dev.mutastic.session.stored;

import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.events.model.Nearest;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.described.SourceSetOutput;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the modules whose tests also run against one module's mutants: {@code testsFrom}. */
record LendingModules(DescribedModule mutated) {
    private static final String DEPENDENTS = "dependents";

    /**
     * @param outputs those of the lender, of the mutated module, and of every module between them
     */
    record Lender(DescribedModule module, List<SourceSetOutput> outputs) {}

    /**
     * A named module that does not use this one is passed over, so a parent may name it for all.
     */
    List<Lender> all() {
        List<String> names = mutated.settings().list("testsFrom");
        if (names.isEmpty()) {
            return List.of();
        }
        refuseUnknown(names);
        List<DescribedModule> dependents = dependents();
        return dependents.stream()
                .filter(
                        other ->
                                names.contains(DEPENDENTS)
                                        || namesOf(other).anyMatch(names::contains))
                .map(other -> new Lender(other, outputsUpTo(other, dependents)))
                .filter(this::loadsMutatedCode)
                .toList();
    }

    /** For a module that has no tests: where some may be found. */
    Optional<String> hint() {
        List<String> users = dependents().stream().map(DescribedModule::name).toList();
        return users.isEmpty() || !mutated.settings().list("testsFrom").isEmpty()
                ? Optional.empty()
                : Optional.of(
                        mutated.project()
                                .tool()
                                .say(
                                        "%s has no tests of its own, but is used by %s.\nTo let the tests there catch its mutants, add {SET}mutastic.testsFrom=dependents.",
                                        mutated.name(), String.join(", ", users)));
    }

    private List<DescribedModule> dependents() {
        return mutated.project()
                .everyModule()
                .filter(other -> other.used().contains(mutated.id()))
                .toList();
    }

    private List<SourceSetOutput> outputsUpTo(
            DescribedModule lender, List<DescribedModule> dependents) {
        Set<String> used = lender.used();
        return Stream.concat(
                        Stream.of(lender, mutated),
                        dependents.stream().filter(between -> used.contains(between.id())))
                .flatMap(module -> module.code().outputs().stream())
                .toList();
    }

    /** A module may use this one only to compile, or through another's tests. */
    private boolean loadsMutatedCode(Lender lender) {
        List<Path> files =
                mutated.code().outputs().stream()
                        .flatMap(
                                output ->
                                        Stream.concat(
                                                output.folders().stream(),
                                                Stream.ofNullable(output.jar())))
                        .toList();
        return lender.module().code().testTasks().stream()
                .flatMap(task -> task.declared().classPath().stream())
                .anyMatch(files::contains);
    }

    private void refuseUnknown(List<String> names) {
        List<String> known =
                Stream.concat(
                                Stream.of(DEPENDENTS),
                                mutated.project().everyModule().flatMap(LendingModules::namesOf))
                        .toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new SetupException(
                        "mutastic.testsFrom names \"%s\", which is no module of this project.%s\nName a module by its name or its folder, or use dependents."
                                .formatted(name, Nearest.hint(name, known)));
            }
        }
    }

    private static Stream<String> namesOf(DescribedModule module) {
        return Stream.concat(
                Stream.of(
                        module.name(),
                        module.id(),
                        FilePaths.relative(module.root(), module.baseDirectory())),
                module.outline().aliases().stream());
    }
}
