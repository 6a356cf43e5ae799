package dev.mutastic.core.run;

import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.mutants.source.SourceMapper;
import dev.mutastic.core.mutants.source.SourceView;
import dev.mutastic.events.Location;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.events.model.Nearest;
import dev.mutastic.events.model.PastMutant;
import dev.mutastic.events.model.SafeText;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Says why an id names no single mutant of a build, and what to do next.
 *
 * @param modules those of the build
 * @param past what earlier runs and the baseline knew by the ids in question
 */
public record WrongIds(List<MutantSearch> modules, List<PastMutant> past) {
    private static final int NEAREST = 3;
    private static final int SUCCESSORS = 8;

    /** Empty if the id names one mutant. */
    public Optional<String> problem(String id) {
        List<String> named =
                today().map(Mutant::fingerprint)
                        .filter(fingerprint -> MutantIds.names(id, fingerprint))
                        .distinct()
                        .toList();
        if (named.size() > 1) {
            return Optional.of(
                    "The id %s names %s mutants.\nGive the fingerprint of the one you mean in its place: %s."
                            .formatted(id, named.size(), String.join(" or ", named)));
        }
        return named.isEmpty() ? cause(id).or(() -> Optional.of(mistyped(id))) : Optional.empty();
    }

    /** For an id that names no mutant: why not, if it is known to be a real one. */
    public Optional<String> cause(String id) {
        if (today().anyMatch(mutant -> MutantIds.names(id, mutant.fingerprint()))) {
            return Optional.empty();
        }
        return modules.stream()
                .flatMap(module -> unselected(id, module).stream())
                .findFirst()
                .or(
                        () ->
                                past.stream()
                                        .filter(old -> MutantIds.names(id, old.fingerprint()))
                                        .findFirst()
                                        .map(old -> outdated(id, old)));
    }

    private BuildTool tool() {
        return modules.get(0).request().commands().tool();
    }

    private Stream<Mutant> today() {
        return modules.stream().flatMap(module -> module.selected().stream());
    }

    private String mistyped(String id) {
        Function<Mutant, String> name = id.startsWith("m") ? Mutant::id : Mutant::fingerprint;
        StringBuilder message = new StringBuilder("No mutant has the id " + id + ".");
        List<String> nearest = Nearest.few(id, today().map(name).toList(), NEAREST);
        if (!nearest.isEmpty()) {
            message.append(" The nearest are:");
        }
        for (String near : nearest) {
            modules.stream()
                    .flatMap(
                            module ->
                                    located(module, mutant -> name.apply(mutant).equals(near))
                                            .stream())
                    .findFirst()
                    .ifPresent(mutant -> message.append(mutant.row(near)));
        }
        return message
                + "\nAn id changes when its code does. For today's ids, run: "
                + modules.get(0).request().commands().run();
    }

    private Optional<String> unselected(String id, MutantSearch module) {
        MutantSelection selection = module.request().selection();
        return module.possible().stream()
                .filter(mutant -> MutantIds.names(id, mutant.fingerprint()))
                .findFirst()
                .map(
                        mutant -> {
                            CompiledClass type = mutant.site().owner();
                            if (selection.classFilter().test(type)) {
                                return operatorOff(id, mutant.operator());
                            }
                            return tool().say(
                                            "The mutant %s is in %s, which mutastic.includes or mutastic.excludes leaves out.\nTo reach it, add {SET}mutastic.includes= {SET}mutastic.excludes= with no values.",
                                            id, type.name());
                        });
    }

    private String operatorOff(String id, String operator) {
        return tool().say(
                        "The mutant %s is made by the operator %s, which is not selected.\nTo select it, add {SET}mutastic.operators=default,%s.",
                        id, operator, operator);
    }

    private String outdated(String id, PastMutant old) {
        Optional<MutantSearch> home =
                modules.stream()
                        .filter(module -> module.request().layout().id().equals(old.module()))
                        .findFirst();
        if (home.isEmpty()) {
            return tool().say(
                            "The mutant %s is in the module %s, which this build skips or leaves out.\nStart {TOOL} at the project's root, with that module in the build.",
                            id, old.module());
        }
        RunRequest request = home.get().request();
        boolean selected =
                request.selection().operators().stream()
                        .anyMatch(operator -> operator.id().equals(old.operator()));
        // The search for every built-in operator has shown that none of them makes it.
        if (!selected && !old.operator().isEmpty() && !Operators.isBuiltIn(old.operator())) {
            return operatorOff(id, old.operator());
        }
        String was =
                old.className().isEmpty()
                        ? ""
                        : "\nIt was in %s.%s: %s"
                                .formatted(
                                        old.className(), old.method(), SafeText.of(old.change()));
        return "The mutant %s no longer exists: the main code changed since %s had it.%s%s\nRemoving a mutant does not show that a test catches it. Undo the change to the code, or take today's ids from: %s"
                .formatted(
                        id,
                        old.knownBy(),
                        was,
                        old.className().isEmpty() ? "" : successors(home.get(), old),
                        request.commands().run());
    }

    /** Lines move, so the place is the method, and those nearest to the old line come first. */
    private String successors(MutantSearch module, PastMutant old) {
        String type = unnumbered(old.className());
        List<Located> there =
                located(module, mutant -> unnumbered(mutant.site().owner().name()).equals(type))
                        .stream()
                        .filter(mutant -> mutant.location().writtenMethod().equals(old.method()))
                        .sorted(
                                Comparator.comparingInt(
                                        mutant -> Math.abs(mutant.location().line() - old.line())))
                        .toList();
        if (there.isEmpty()) {
            return "\nNo mutant is at that place now.";
        }
        return there.stream()
                        .limit(SUCCESSORS)
                        .map(mutant -> mutant.row(mutant.id()))
                        .collect(Collectors.joining("", "\nAt that place there are now:", ""))
                + (there.size() > SUCCESSORS
                        ? "\n  and " + (there.size() - SUCCESSORS) + " more"
                        : "");
    }

    private static String unnumbered(String className) {
        return className.replaceAll("(?<=\\$)[0-9]+", "");
    }

    private List<Located> located(MutantSearch module, Predicate<Mutant> wanted) {
        List<Mutant> mutants = module.selected().stream().filter(wanted).toList();
        if (mutants.isEmpty()) {
            return List.of();
        }
        Map<String, SourceView> views = new SourceMapper(module.request().layout()).map(mutants);
        // A file's name is relative to its module, and several modules may have it.
        String where = modules.size() > 1 ? " in " + module.request().layout().id() : "";
        return mutants.stream()
                .map(
                        mutant ->
                                Located.of(
                                        where,
                                        mutant,
                                        Objects.requireNonNull(views.get(mutant.fingerprint()))))
                .toList();
    }

    private record Located(String id, Location location, String where, String change) {
        static Located of(String where, Mutant mutant, SourceView view) {
            Site site = mutant.site();
            return new Located(
                    mutant.id(),
                    new Location(
                            view.file(),
                            view.line(),
                            site.owner().name(),
                            site.method().name,
                            null,
                            site.owner().nameInSource()),
                    where,
                    view.description());
        }

        String row(String name) {
            return "\n  "
                    + SafeText.of(
                            "%s  %s:%s%s  %s"
                                    .formatted(
                                            name, location.file(), location.line(), where, change));
        }
    }
}
