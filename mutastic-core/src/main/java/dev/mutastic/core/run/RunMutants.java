package dev.mutastic.core.run;

import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.engine.request.Narrowing;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.request.Shard;
import dev.mutastic.core.engine.request.Since;
import dev.mutastic.core.incremental.change.ModuleChange;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.ignore.IgnoredMutants;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.RunStarted;
import dev.mutastic.events.Scope;
import dev.mutastic.events.model.Status;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The mutants that one run takes from its module, and what its events say of that choice. */
final class RunMutants {
    private final String module;
    private final Narrowing narrowing;
    private final @Nullable Scope scope;
    private final List<Mutant> all;
    private final List<Mutant> inScope;
    private final List<Mutant> ofAllShards;
    private final List<Mutant> taken;
    private List<String> staleIgnores = List.of();

    RunMutants(List<Mutant> all, ModuleLayout layout, Narrowing narrowing) {
        this.module = layout.id();
        this.all = all;
        this.narrowing = narrowing;
        Since since = narrowing.since();
        MutantIds only = narrowing.only();
        Shard shard = narrowing.shard();
        Set<String> chosen = narrowing.chosen();
        if (since == null) {
            scope = null;
            inScope =
                    chosen == null
                            ? all
                            : all.stream()
                                    .filter(mutant -> chosen.contains(mutant.fingerprint()))
                                    .toList();
        } else {
            ModuleChange.Touched touched = ModuleChange.ofLines(layout, since).mutants(all);
            scope = new Scope(since.ref(), touched.files(), touched.lines());
            inScope = touched.mutants();
        }
        ofAllShards = only == null ? inScope : inScope.stream().filter(only::names).toList();
        taken = shard == null ? ofAllShards : shard.deal(ofAllShards, module);
    }

    /** With the ignored mutants skipped. */
    static RunMutants of(List<Mutant> found, RunRequest request) {
        ModuleLayout layout = request.layout();
        IgnoredMutants ignored = new IgnoredMutants(request.ignores(), found, layout);
        RunMutants chosen = new RunMutants(ignored.mutants(), layout, request.narrowing());
        chosen.staleIgnores =
                ignored.stale(
                        chosen.taken,
                        request.narrowing().leavesOut()
                                ? null
                                : request.selection().searched(layout.id()));
        return chosen;
    }

    /** Every mutant of the module, in this run or not. */
    List<Mutant> all() {
        return all;
    }

    List<Mutant> taken() {
        return taken;
    }

    RunStarted describe(RunStarted started) {
        Shard shard = narrowing.shard();
        return started.with(RunStarted.MUTANTS, taken.size())
                .with(RunStarted.SHARE, shard == null ? null : shard.shareOf(ofAllShards));
    }

    /**
     * @param results by fingerprint
     */
    RunFinished describe(RunFinished finished, Map<String, Status> results) {
        MutantIds only = narrowing.only();
        return (only == null
                        ? finished
                        : finished.withAsked(only.answers(module, inScope, results)))
                .with(RunFinished.SCOPE, scope)
                .with(RunFinished.STALE_IGNORES, staleIgnores);
    }
}
