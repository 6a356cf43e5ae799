package dev.mutastic.core.run;

import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.verdict.EngineListener;
import dev.mutastic.core.engine.verdict.Verdict;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.MutantFinder;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.Site;
import dev.mutastic.core.mutants.ghost.GhostOperator;
import dev.mutastic.core.mutants.source.SourceMapper;
import dev.mutastic.core.mutants.source.SourceSkips;
import dev.mutastic.core.mutants.source.SourceView;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.Ghost;
import dev.mutastic.events.TestNames;
import dev.mutastic.events.model.SafeText;
import dev.mutastic.events.model.SkipKind;
import dev.mutastic.events.model.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The ghosts of one run. They go through the engine with the mutants, and no further. */
final class Ghosts {
    private final GhostOperator operator = new GhostOperator();
    private final ModuleLayout layout;
    private final List<Mutant> taken;
    private final Set<String> fingerprints;
    private final Map<String, Verdict> verdicts = new ConcurrentHashMap<>();

    /**
     * @param classes those to search: none, unless ghosts were asked for
     */
    Ghosts(List<CompiledClass> classes, RunRequest request) {
        layout = request.layout();
        // A silent setter is just what the rules against dull mutants would leave out.
        List<Mutant> all =
                SourceSkips.apply(
                                MutantFinder.find(classes, request.selection().with(operator)),
                                layout)
                        .stream()
                        .filter(
                                ghost ->
                                        ghost.skip() == null
                                                || !Set.of(SkipKind.USER, SkipKind.GENERATED)
                                                        .contains(ghost.skip().kind()))
                        .toList();
        taken =
                all.isEmpty() || request.narrowing().only() != null
                        ? List.of()
                        : new RunMutants(all, layout, request.narrowing()).taken();
        fingerprints = taken.stream().map(Mutant::fingerprint).collect(Collectors.toSet());
    }

    /** The mutants, then the ghosts. */
    List<Mutant> after(List<Mutant> mutants) {
        return Stream.concat(mutants.stream(), taken.stream()).toList();
    }

    /** Keeps the ghosts' verdicts, and passes on the rest. */
    EngineListener before(EngineListener next) {
        return new EngineListener() {
            @Override
            public void testsPassed(int tests, long coverageMs) {
                next.testsPassed(tests, coverageMs);
            }

            @Override
            public void decided(Mutant mutant, Verdict verdict) {
                if (!keep(mutant, verdict)) {
                    next.decided(mutant, verdict);
                }
            }

            @Override
            public void revised(Mutant mutant, Verdict verdict) {
                if (!keep(mutant, verdict)) {
                    next.revised(mutant, verdict);
                }
            }
        };
    }

    List<Ghost> results() {
        Map<String, SourceView> views = new SourceMapper(layout).map(taken);
        List<Ghost> results = new ArrayList<>();
        for (Mutant ghost : taken) {
            Verdict verdict = verdicts.getOrDefault(ghost.fingerprint(), Verdict.NOT_COVERED);
            if (verdict.status() != Status.IGNORED) {
                String file = Objects.requireNonNull(views.get(ghost.fingerprint())).file();
                results.add(result(ghost, file, verdict));
            }
        }
        return results;
    }

    private boolean keep(Mutant mutant, Verdict verdict) {
        boolean isGhost = fingerprints.contains(mutant.fingerprint());
        if (isGhost) {
            verdicts.put(mutant.fingerprint(), verdict);
        }
        return isGhost;
    }

    private Ghost result(Mutant ghost, String file, Verdict verdict) {
        Site site = ghost.site();
        GhostOperator.Finding finding = operator.findingAt(site);
        Ghost.Outcome outcome =
                switch (verdict.status()) {
                    case KILLED, TIMEOUT -> Ghost.Outcome.APPEARED;
                    case SURVIVED -> Ghost.Outcome.PASSED_UNSEEN;
                    case NO_COVERAGE, IGNORED -> Ghost.Outcome.NOT_COVERED;
                };
        Verdict.Catch caught = verdict.caught();
        Verdict.Hang hang = verdict.hang();
        String caughtBy = caught != null ? caught.test() : hang != null ? hang.test() : null;
        String id = "g" + ghost.id().substring(1);
        String rendered =
                "GHOST %s at %s:%d: the write to `%s` fires nothing, unlike %d others. With `%s` put in, %s%s."
                        .formatted(
                                id,
                                file,
                                site.line(),
                                finding.field(),
                                finding.peers().size(),
                                finding.inserted(),
                                outcome.inWords(),
                                caughtBy == null ? "" : ": " + caughtBy);
        return new Ghost(
                id,
                true,
                outcome,
                file,
                site.line(),
                site.owner().name(),
                site.method().name,
                finding.field(),
                finding.inserted(),
                finding.rule(),
                finding.writes(),
                finding.peers(),
                TestNames.ownFirst(site.owner().name(), verdict.coveredBy()),
                caughtBy,
                SafeText.of(rendered));
    }
}
