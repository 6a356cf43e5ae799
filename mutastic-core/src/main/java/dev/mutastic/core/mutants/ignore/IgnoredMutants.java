package dev.mutastic.core.mutants.ignore;

import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.source.SourceMapper;
import dev.mutastic.core.mutants.source.SourceView;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.Searched;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.Skip;
import dev.mutastic.events.model.SkipKind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The accepted ignores, held against one module's mutants and today's source. */
public final class IgnoredMutants {
    private final Ignores ignores;
    private final String module;
    private final List<Mutant> all;
    private final Map<Ignore, Mutant> found = new HashMap<>();
    private final Map<String, Skip> skips = new HashMap<>();
    private final Set<String> changed = new HashSet<>();

    /**
     * @throws SetupException if an entry's short id names two mutants
     */
    public IgnoredMutants(Ignores ignores, List<Mutant> all, ModuleLayout layout) {
        this.ignores = ignores;
        this.module = layout.id();
        this.all = all;
        List<Mutant> named = all.stream().filter(mutant -> !accepted(mutant).isEmpty()).toList();
        Map<String, SourceView> views =
                named.isEmpty() ? Map.of() : new SourceMapper(layout).map(named);
        SourceLines sources = new SourceLines(layout.baseDirectory(), layout.sourceEncoding());
        for (Mutant mutant : named) {
            SourceView view = Objects.requireNonNull(views.get(mutant.fingerprint()));
            // An entry that was made while the mutant had no span quotes the class file's line.
            String compiledAt = sources.at(view.file(), mutant.site().line());
            String code = sources.at(view.file(), view.line());
            judge(mutant, compiledAt.isEmpty() ? List.of(code) : List.of(code, compiledAt));
        }
    }

    /** The same mutants in the same order, with the ignored ones skipped. */
    public List<Mutant> mutants() {
        return all.stream()
                .map(
                        mutant -> {
                            Skip skip = skips.get(mutant.fingerprint());
                            return skip == null ? mutant : mutant.skipped(skip);
                        })
                .toList();
    }

    /**
     * The ids of the ignores that no longer hold, sorted.
     *
     * @param taken the mutants of this run
     * @param searched where it looked; null if it is narrowed, and so calls no mutant gone
     */
    public List<String> stale(List<Mutant> taken, @Nullable Searched searched) {
        Stream<String> runAgain =
                taken.stream()
                        .filter(mutant -> changed.contains(mutant.fingerprint()))
                        .map(Mutant::id);
        return Stream.concat(runAgain, searched == null ? Stream.empty() : gone(searched))
                .distinct()
                .sorted()
                .toList();
    }

    private Stream<String> gone(Searched searched) {
        Predicate<String> classes = searched.classFilter();
        return ignores.acceptedIn(module).stream()
                .filter(entry -> entry.module().equals(module) && !found.containsKey(entry))
                .filter(entry -> searched.operators().contains(entry.place().operator()))
                .filter(entry -> !entry.place().className().isEmpty())
                .filter(entry -> classes.test(entry.place().className()))
                .map(Ignore::id);
    }

    private void judge(Mutant mutant, List<String> lines) {
        for (Ignore entry : accepted(mutant)) {
            Mutant other = found.put(entry, mutant);
            if (other != null && !other.fingerprint().equals(mutant.fingerprint())) {
                throw new SetupException(
                        "The id %s in %s names more than one mutant.\nGive the entry the fingerprint of the one you mean: %s or %s."
                                .formatted(
                                        entry.id(),
                                        Ignores.NAME,
                                        other.fingerprint(),
                                        mutant.fingerprint()));
            }
            if (lines.stream().anyMatch(entry::holdsFor)) {
                skips.putIfAbsent(mutant.fingerprint(), new Skip(SkipKind.USER, entry.reason()));
            }
        }
        // One that is skipped anyway does not run again, so its entry asks for nothing.
        Skip own = mutant.skip();
        if (!skips.containsKey(mutant.fingerprint()) && (own == null || !own.audited())) {
            changed.add(mutant.fingerprint());
        }
    }

    private List<Ignore> accepted(Mutant mutant) {
        return ignores.naming(module, mutant.fingerprint()).stream()
                .filter(entry -> !entry.proposed())
                .toList();
    }
}
