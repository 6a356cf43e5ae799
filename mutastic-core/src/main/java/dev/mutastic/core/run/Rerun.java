package dev.mutastic.core.run;

import dev.mutastic.core.advice.oracle.OracleSettings;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.incremental.cache.CacheSettings;
import dev.mutastic.core.incremental.cache.ModuleHash;
import dev.mutastic.core.incremental.cache.StoredEvents;
import dev.mutastic.core.incremental.cache.StoredEventsFile;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.operator.Operator;
import dev.mutastic.core.mutants.operator.Operators;
import dev.mutastic.core.mutants.skip.Arid;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.Rechecks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Spares a run all of its work if not a byte has changed since the last one, which left the events
 * that the cache would give.
 */
final class Rerun {
    private final RunRequest request;
    private final @Nullable OracleSettings oracles;
    private final CacheSettings cache;
    private final StoredEventsFile file;
    private final @Nullable AdviceSettings advice;
    private boolean noted;
    private OptionalLong footprint = OptionalLong.empty();

    Rerun(
            RunRequest request,
            @Nullable OracleSettings oracles,
            @Nullable AdviceSettings advice,
            CacheSettings cache,
            StoredEventsFile file) {
        this.advice = advice;
        this.request = request;
        this.oracles = oracles;
        this.cache = cache;
        this.file = file;
    }

    /** Whether the run asks for verdicts alone, on mutants that follow from the module alone. */
    static boolean suits(RunRequest request) {
        Rechecks rechecks = request.engine().rechecks();
        return !request.testSetups().isEmpty()
                && !request.narrowing().leavesOut()
                && request.narrowing().shard() == null
                && request.engine().isolation() != Isolation.JVM
                && !(rechecks.killMatrix() || rechecks.confirmCatches() || rechecks.tail())
                && request.selection().arid() != Arid.AUDIT
                && request.selection().operators().stream()
                        .map(Operator::id)
                        .allMatch(Operators::isBuiltIn);
    }

    Optional<StoredEvents> find() {
        if (!file.exists()) {
            return Optional.empty();
        }
        noteFiles();
        return footprint.isPresent()
                ? file.read(cache, request.testSetups(), words())
                : Optional.empty();
    }

    /** To be called before the run reads the module. */
    void noteFiles() {
        if (!noted) {
            noted = true;
            footprint = ModuleHash.of(request.layout(), request.testSetups());
        }
    }

    /** Not if a file changed during the run, which may have seen it either way. */
    void keep(StoredEvents transcript) {
        if (footprint.isPresent()
                && footprint.equals(ModuleHash.of(request.layout(), request.testSetups()))) {
            file.write(cache, words(), transcript);
        }
    }

    /** All that the events depend on, besides the cache's environment and its verdicts. */
    private List<Object> words() {
        ModuleLayout layout = request.layout();
        MutantSelection selection = request.selection();
        List<Object> words =
                new ArrayList<>(
                        List.of(
                                footprint.getAsLong(),
                                layout.id(),
                                layout.name(),
                                layout.sourceEncoding(),
                                // Maven's JDK parses the sources, whichever runs the tests.
                                Runtime.version(),
                                ModuleLayer.boot().findModule("jdk.compiler").isPresent(),
                                selection.arid(),
                                request.threshold(),
                                request.engine().rechecks().tailThreshold(),
                                request.commands().run(),
                                advice == null ? "no advice" : advice.stored().hash(),
                                oracles == null ? "no oracles" : oracles.allowNoOracleTests()));
        for (List<?> list :
                List.of(
                        selection.operators().stream().map(Operator::id).toList(),
                        selection.includes(),
                        selection.excludes(),
                        selection.excludeMethods(),
                        selection.excludeCalls(),
                        oracles == null ? List.of() : oracles.assertionMethods(),
                        request.ignores().entries())) {
            words.add(list.size());
            words.addAll(list);
        }
        return words;
    }
}
