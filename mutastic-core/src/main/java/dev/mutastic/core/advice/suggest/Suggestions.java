package dev.mutastic.core.advice.suggest;

import dev.mutastic.core.advice.diagnosis.Diagnosis;
import dev.mutastic.core.advice.diagnosis.StoredMisses;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.bytecode.CompiledClass;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.Notices;
import dev.mutastic.events.model.SetupException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;

/** Adds suggested tests to results. Whatever goes wrong here costs only a suggestion. */
public final class Suggestions implements Diagnosis {

    private final RunRequest request;
    private final Notices notices;

    public Suggestions(RunRequest request, Notices notices) {
        this.request = request;
        this.notices = notices;
    }

    /**
     * The same results in the same order, with a test for each miss for which one was proved.
     *
     * @param results of the request's module, from a run on the code as it is
     */
    public static List<MutantResult> addTo(
            RunRequest request, Notices notices, List<MutantResult> results) {
        List<MutantResult> wanted =
                results.stream()
                        .filter(Miss::is)
                        .filter(result -> result.get(MutantResult.SUGGESTED_TEST) == null)
                        .toList();
        if (wanted.isEmpty() || request.testSetups().isEmpty()) {
            return results;
        }
        Suggestions suggestions = new Suggestions(request, notices);
        List<SuggestionJob> jobs = new ArrayList<>();
        try (SuggestionWorkers workers = new SuggestionWorkers(request)) {
            List<CompiledClass> classes = CompiledClasses.read(request.layout().classes());
            StoredMisses.findAgain(request, classes, wanted)
                    .forEach(miss -> jobs.add(new SuggestionJob(miss)));
            workers.suggest(classes, jobs, request.suggest().budget());
        } catch (IOException | RuntimeException | LinkageError | StackOverflowError e) {
            suggestions.warn("No more tests are suggested", e);
        }
        return StoredMisses.update(results, suggestions.outcomes(jobs));
    }

    @Override
    public List<Miss> of(List<CompiledClass> classes, List<Miss> misses) {
        if (misses.isEmpty() || request.testSetups().isEmpty()) {
            return misses;
        }
        List<SuggestionJob> jobs = misses.stream().map(SuggestionJob::new).toList();
        try (SuggestionWorkers workers = new SuggestionWorkers(request)) {
            workers.suggest(classes, jobs, request.suggest().budget());
        } catch (IOException | RuntimeException | LinkageError | StackOverflowError e) {
            warn("No more tests are suggested", e);
        }
        return outcomes(jobs);
    }

    private List<Miss> outcomes(List<SuggestionJob> jobs) {
        jobs.forEach(job -> notices.debug(job.progress()));
        List<SuggestionJob> broken =
                jobs.stream().filter(job -> job.trouble().isPresent()).toList();
        if (!broken.isEmpty()) {
            warn(
                    "No test is suggested for "
                            + broken.get(0).mutant().id()
                            + (broken.size() > 1 ? " and " + (broken.size() - 1) + " more" : ""),
                    broken.get(0).trouble().orElseThrow());
        }
        return jobs.stream().map(SuggestionJob::outcome).toList();
    }

    private void warn(String loss, Throwable cause) {
        notices.warn(
                loss
                        + ", and every verdict stands. The cause: "
                        + (cause instanceof SetupException ? cause.getMessage() : cause));
        StringWriter trace = new StringWriter();
        cause.printStackTrace(new PrintWriter(trace));
        notices.debug(trace.toString());
    }
}
