package dev.mutastic.core.advice.suggest;

import dev.mutastic.core.advice.suggest.lab.Lab;
import dev.mutastic.core.advice.suggest.lab.LabClasses;
import dev.mutastic.core.advice.suggest.search.ModuleCode;
import dev.mutastic.core.advice.suggest.write.TestWriter;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.engine.workers.Slots;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.project.Tuning;
import dev.mutastic.events.model.Background;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;

/** The JVMs that take misses to proved tests, within the slots that the build shares. */
final class SuggestionWorkers implements AutoCloseable {

    private final RunRequest request;
    private final Slots slots;
    private final Proofs proofs;
    private final Lab first;

    /** Starts the first lab, which boots while the caller finds the mutants. */
    SuggestionWorkers(RunRequest request) {
        this.request = request;
        this.proofs = new Proofs(request);
        this.slots = new Slots(request.engine().slots());
        try {
            this.first = openLab();
        } catch (RuntimeException e) {
            slots.close();
            throw e;
        }
    }

    void suggest(List<CompiledClass> classes, List<SuggestionJob> all, Duration budget)
            throws IOException {
        TestWriter writer = TestWriter.of(request.layout(), request.testSetups(), classes);
        List<SuggestionJob> jobs = all.stream().filter(job -> aim(job, writer)).toList();
        if (jobs.isEmpty()) {
            return;
        }
        boolean few = jobs.size() <= Tuning.FEW_SUGGESTIONS;
        Runnable prepareProof =
                () -> {
                    if (slots.takeIfFree(proofs)) {
                        proofs.prepare(
                                jobs.get(0).targets().get(0), new Background("mutastic-suggest"));
                    }
                };
        if (few) {
            prepareProof.run();
        }
        Queue<List<SuggestionJob>> files = byFile(jobs);
        List<Mutant> mutants = jobs.stream().map(SuggestionJob::mutant).toList();
        ModuleCode code = new ModuleCode(classes, request.layout(), request.testSetups());
        LabClasses loaded =
                new LabClasses(request.layout(), request.testSetups(), classes, mutants, code);
        Shift shift =
                lab -> {
                    lab.load(loaded);

                    drain(files, new Drafting(lab, writer, code, budget));
                };
        int labs = few ? 1 : Math.min(request.engine().workers(), files.size());
        List<CompletableFuture<Void>> others = new ArrayList<>();
        for (int i = 1; i < labs; i++) {
            others.add(
                    CompletableFuture.runAsync(
                                    () -> help(files, shift), new Background("mutastic-suggest"))
                            .thenRun(prepareProof));
        }
        try (first) {
            shift.work(first);
            first.close();
            // Its slot is free for the proof, while the others end their last files.
            if (others.stream().anyMatch(other -> !other.isDone())) {
                proofs.prepare(jobs.get(0).targets().get(0), new Background("mutastic-suggest"));
            }
        } finally {
            files.clear();
            // A lab that could not start took no file from the others.
            others.forEach(other -> other.handle((done, failure) -> true).join());
        }
        // Which lab wrote first must not decide who gets a name. Copies are the second choice.
        writer.forgetNames();
        List<SuggestionJob> inOrder = byFile(jobs).stream().flatMap(List::stream).toList();
        inOrder.forEach(job -> job.calls().writeAgain());
        inOrder.forEach(job -> job.assertions().writeAgain());
        proofs.prove(classes, inOrder);
    }

    @Override
    public void close() throws IOException {
        try (slots;
                proofs) {
            first.close();
        }
    }

    private interface Shift {
        void work(Lab lab);
    }

    private void help(Queue<List<SuggestionJob>> files, Shift shift) {
        Object holder = new Object();
        if (slots.take(holder, () -> !files.isEmpty())) {
            try (Lab lab = openLab()) {
                shift.work(lab);
            } finally {
                slots.giveBack(holder);
            }
        }
    }

    private static void drain(Queue<List<SuggestionJob>> files, Drafting drafting) {
        for (List<SuggestionJob> file = files.poll(); file != null; file = files.poll()) {
            try {
                drafting.draft(file);
            } catch (RuntimeException | StackOverflowError e) {
                file.stream()
                        .map(SuggestionJob::calls)
                        .filter(each -> each.draft().isEmpty())
                        .forEach(each -> each.broke(e));
            }
        }
    }

    private static boolean aim(SuggestionJob job, TestWriter writer) {
        if (job.mutant().annotation() != null) {
            job.calls().ended("not searched: it removes an annotation");
            return false;
        }
        job.aim(writer.targets(job.mutant(), job.coveredBy()));
        if (job.targets().isEmpty()) {
            job.calls().ended("not writable: no test class could take it");
        }
        return !job.targets().isEmpty();
    }

    /** The largest first, so that the labs end together. */
    private static Queue<List<SuggestionJob>> byFile(List<SuggestionJob> jobs) {
        return jobs.stream()
                .sorted(
                        Comparator.comparingInt(SuggestionJob::line)
                                .thenComparing(job -> job.mutant().fingerprint()))
                .collect(
                        Collectors.groupingBy(
                                SuggestionJob::file, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(file -> -file.size()))
                .collect(Collectors.toCollection(ConcurrentLinkedQueue::new));
    }

    /** Its slot is held here. */
    private Lab openLab() {
        return Lab.open(request.layout(), request.testSetups(), request.engine());
    }
}
