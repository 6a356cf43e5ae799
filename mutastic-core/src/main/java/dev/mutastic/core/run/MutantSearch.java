package dev.mutastic.core.run;

import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.Callers;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.mutants.equivalent.TestStrings;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.mutants.source.SourceLocator;
import dev.mutastic.core.mutants.source.SourceMapper;
import dev.mutastic.core.mutants.source.SourceSkips;
import dev.mutastic.core.mutants.source.SourceView;
import dev.mutastic.events.model.Notices;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds one module's mutants, with no JVM started. */
public final class MutantSearch {
    private final RunRequest request;
    private final ModuleChecks checks;
    private @Nullable List<Mutant> selected;

    public MutantSearch(RunRequest request, Notices notices) {
        this(request, new ModuleChecks(request.layout(), request.commands().tool(), notices));
    }

    private MutantSearch(RunRequest request, ModuleChecks checks) {
        this.request = request;
        this.checks = checks;
    }

    public RunRequest request() {
        return request;
    }

    /** Those that a run with the request's settings has, skipped ones too. */
    public List<Mutant> selected() {
        if (selected == null) {
            selected = in(classes(), names -> {});
        }
        return selected;
    }

    /** Those that a run of the request would take, with their places in the source. */
    public List<ListedMutant> list() {
        return list(RunMutants.of(selected(), request).taken());
    }

    /** The same in some source files. It looks into no more classes than it must. */
    public List<ListedMutant> listIn(Predicate<Path> files) {
        SourceLocator sources = new SourceLocator(request.layout());
        // Kotlin copies inline functions into the classes of other files.
        List<String> owners =
                classes().stream()
                        .filter(request.selection().classFilter())
                        .filter(type -> type.isKotlin() || files.test(sources.search(type.node())))
                        .map(CompiledClass::name)
                        .toList();
        if (owners.isEmpty()) {
            return List.of();
        }
        RunRequest narrow = request.within(owners);
        List<Mutant> taken = new ArrayList<>();
        new SourceMapper(request.layout())
                .byFile(RunMutants.of(new MutantSearch(narrow, checks).selected(), narrow).taken())
                .forEach(
                        (file, mutants) -> {
                            if (files.test(file)) {
                                taken.addAll(mutants);
                            }
                        });
        return list(taken);
    }

    private List<ListedMutant> list(List<Mutant> taken) {
        Map<String, SourceView> views =
                taken.isEmpty() ? Map.of() : new SourceMapper(request.layout()).map(taken);
        List<ListedMutant> listed = new ArrayList<>();
        for (Mutant mutant : taken) {
            SourceView view = Objects.requireNonNull(views.get(mutant.fingerprint()));
            listed.add(
                    new ListedMutant(
                            request.layout().id(),
                            mutant.id(),
                            mutant.fingerprint(),
                            mutant.operator(),
                            MutantEvents.locationOf(mutant, view),
                            MutantEvents.mutationOf(mutant, view),
                            mutant.skip() != null));
        }
        return listed;
    }

    List<CompiledClass> classes() {
        return checks.hasClasses() ? CompiledClasses.read(request.layout().classes()) : List.of();
    }

    /**
     * @param sharedIncludes among several modules, is told the classes' names; without it, an
     *     include glob that matches nothing is refused
     */
    List<Mutant> in(List<CompiledClass> classes, @Nullable Consumer<List<String>> sharedIncludes) {
        if (classes.isEmpty()) {
            checks.explainNoClasses();
            return List.of();
        }
        if (sharedIncludes == null) {
            checks.refuseUnmatched(request.selection().unmatchedIncludes(classes), classes);
        } else {
            sharedIncludes.accept(classes.stream().map(CompiledClass::name).toList());
        }
        return SourceSkips.apply(
                MutantFinder.find(
                        classes,
                        () -> Callers.read(request.otherRoots(), classes),
                        new TestStrings(request.otherRoots()),
                        request.selection()),
                request.layout());
    }

    /** Those of every class and every built-in operator, whatever the settings choose. */
    List<Mutant> possible() {
        List<CompiledClass> classes = CompiledClasses.read(request.layout().classes());
        List<Operator> operators =
                Stream.concat(
                                Operators.select(List.of("all")).stream(),
                                request.selection().operators().stream())
                        .distinct()
                        .toList();
        return MutantFinder.find(classes, MutantSelection.of(operators));
    }
}
