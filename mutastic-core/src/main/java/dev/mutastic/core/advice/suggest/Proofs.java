package dev.mutastic.core.advice.suggest;

import dev.mutastic.core.advice.suggest.proof.Proof;
import dev.mutastic.core.advice.suggest.proof.Proof.Candidate;
import dev.mutastic.core.advice.suggest.proof.ProofResult;
import dev.mutastic.core.advice.suggest.write.Draft;
import dev.mutastic.core.advice.suggest.write.Target;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.SuggestedTest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes drafts to their proof, in rounds: one that fails gives way to that for its next class. */
final class Proofs implements AutoCloseable {
    private record Early(TestSetup setup, Proof proof, CompletableFuture<Void> prepared) {}

    private final RunRequest request;
    private final Map<String, String> codeByName = new HashMap<>();
    private @Nullable Early early;

    Proofs(RunRequest request) {
        this.request = request;
    }

    /** Gets a JVM and a compiler ready in the background, unless that has been done. */
    synchronized void prepare(Target likely, Executor background) {
        if (early != null) {
            return;
        }
        Proof proof;
        try {
            proof = open(likely.setup());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Runnable preparation =
                () -> {
                    try {
                        proof.prepare(likely);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                };
        early =
                new Early(
                        likely.setup(), proof, CompletableFuture.runAsync(preparation, background));
    }

    void prove(List<CompiledClass> classes, List<SuggestionJob> jobs) {
        List<String> heavy =
                jobs.stream().flatMap(job -> job.heavyTests().stream()).distinct().toList();
        for (boolean first = true; ; first = false) {
            // A round costs a JVM and a compilation, which a miss that has its test is not worth.
            List<DraftQueue> attempts =
                    jobs.stream()
                            .filter(job -> !job.hasTest())
                            .flatMap(SuggestionJob::attempts)
                            .toList();
            List<Draft> due = attempts.stream().flatMap(each -> each.draft().stream()).toList();
            if (due.isEmpty()) {
                return;
            }
            TestSetup setup = due.get(0).target().setup();
            List<DraftQueue> round =
                    attempts.stream()
                            .filter(
                                    each ->
                                            each.draft()
                                                    .filter(it -> it.target().setup().equals(setup))
                                                    .isPresent())
                            .toList();
            List<SpareDraft> spares =
                    first
                            ? round.stream().flatMap(each -> SpareDraft.of(each).stream()).toList()
                            : List.of();
            prove(classes, setup, round, spares, heavy);
        }
    }

    @Override
    public void close() throws IOException {
        Proof unused = takeEarly();
        if (unused != null) {
            unused.close();
        }
    }

    private void prove(
            List<CompiledClass> classes,
            TestSetup setup,
            List<DraftQueue> round,
            List<SpareDraft> spares,
            List<String> heavy) {
        List<Candidate> candidates =
                round.stream()
                        .map(each -> new Candidate(each.mutant(), each.draft().orElseThrow()))
                        .toList();
        List<String> owners =
                round.stream().map(each -> each.mutant().site().owner().name()).toList();
        try (Proof proof = proofFor(setup)) {
            Map<Candidate, ProofResult> results =
                    proof.prove(
                            classes,
                            request.within(owners).selection(),
                            Stream.concat(
                                            candidates.stream(),
                                            spares.stream().map(SpareDraft::candidate))
                                    .toList(),
                            heavy);
            for (int i = 0; i < round.size(); i++) {
                round.get(i)
                        .proofEnded(
                                unique(
                                        results.getOrDefault(
                                                candidates.get(i),
                                                new ProofResult.Failed("did not run"))));
            }
            for (SpareDraft spare : spares) {
                spare.verdict(results.get(spare.candidate()))
                        .ifPresent(result -> spare.queue().proofEnded(unique(result)));
            }
        } catch (IOException | RuntimeException | LinkageError e) {
            round.stream().filter(each -> each.proved().isEmpty()).forEach(each -> each.broke(e));
        }
    }

    /** A cut copy and its whole one have one name, so only one of them can be offered. */
    private ProofResult unique(ProofResult result) {
        if (result instanceof ProofResult.Proved proved) {
            SuggestedTest test = proved.draft().test();
            String name = proved.draft().target().className() + "#" + test.name();
            if (!codeByName.computeIfAbsent(name, key -> test.code()).equals(test.code())) {
                return new ProofResult.Failed("another test has its name");
            }
        }
        return result;
    }

    private Proof proofFor(TestSetup setup) throws IOException {
        if (early != null && !early.setup().equals(setup)) {
            close();
        }
        Proof ready = takeEarly();
        return ready == null ? open(setup) : ready;
    }

    private @Nullable Proof takeEarly() throws IOException {
        Early taken = early;
        early = null;
        if (taken == null) {
            return null;
        }
        if (taken.prepared().handle((done, failure) -> failure == null).join()) {
            return taken.proof();
        }
        // If what went wrong matters, the next proof meets it again and says so.
        taken.proof().close();
        return null;
    }

    private Proof open(TestSetup setup) throws IOException {
        return new Proof(request.layout(), setup, request.engine(), request.suggest());
    }
}
