package dev.mutastic.session.job;

import dev.mutastic.aggregator.baseline.BaselineFile;
import dev.mutastic.aggregator.history.StoredMutants;
import dev.mutastic.aggregator.history.StoredRuns;
import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.mutants.Mutant;
import dev.mutastic.core.run.MutantSearch;
import dev.mutastic.core.run.WrongIds;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.events.model.PastMutant;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.settings.GoalContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the mutants that ids name, in whichever modules of the build have them. Starts no JVM. */
public final class MutantLookup {
    /**
     * @param neighbours the mutants that were found with it, among them all those of its class
     */
    public record Match(ModuleJob job, Mutant mutant, List<Mutant> neighbours) {}

    private final GoalContext context;
    private final List<ModuleJob> jobs;
    private final MutantIds ids;
    private final List<StoredMutants.Stored> stored;

    MutantLookup(GoalContext context, List<ModuleJob> jobs, MutantIds ids) {
        this.context = context;
        this.jobs = jobs;
        this.ids = ids;
        this.stored =
                new StoredMutants(new StoredRuns(context.root(), context.notices()))
                        .withFingerprint(ids::namesFingerprint);
    }

    /** Compiles every module. */
    public static MutantLookup of(GoalContext context, MutantIds ids) {
        List<ModuleJob> jobs = CurrentResults.jobs(context);
        if (jobs.isEmpty()) {
            throw new BuildProblem(
                    "Cannot look for %s: every module is skipped or has no code.\nTry again without {SKIP_SETTINGS}.",
                    String.join(", ", ids.ids()));
        }
        return new MutantLookup(context, jobs, ids);
    }

    /**
     * Every id's mutant, in the order of the build. Modules with the same class share a mutant.
     *
     * @throws SetupException for ids that are mistyped, ambiguous, outdated or not selected
     */
    public List<Match> find() {
        List<Match> matches = new ArrayList<>();
        remembered()
                .forEach(
                        (job, classes) ->
                                matches.addAll(
                                        matches(job, search(job.request().within(classes)))));
        if (ids.nameOneEach(matches.stream().map(match -> match.mutant().fingerprint()).toList())) {
            return matches;
        }
        matches.clear();
        List<MutantSearch> searches = searches();
        for (int i = 0; i < jobs.size(); i++) {
            matches.addAll(matches(jobs.get(i), searches.get(i)));
        }
        if (ids.nameOneEach(matches.stream().map(match -> match.mutant().fingerprint()).toList())) {
            return matches;
        }
        WrongIds wrong = new WrongIds(searches, past());
        throw new SetupException(
                ids.ids().stream()
                        .flatMap(id -> wrong.problem(id).stream())
                        .collect(Collectors.joining("\n")));
    }

    /**
     * Where the mutants probably are, told without a search: by module, the classes to look in, or
     * none for all. Empty if there is no telling.
     */
    public Map<ModuleJob, List<String>> likely() {
        Map<ModuleJob, List<String>> remembered = remembered();
        return remembered.isEmpty() && jobs.size() == 1
                ? Map.of(jobs.get(0), List.of())
                : remembered;
    }

    /** The mutant's result in its module's last full run. */
    public Optional<StoredMutants.Stored> lastRun(Match match) {
        return stored.stream()
                .filter(
                        old ->
                                !old.run().partial()
                                        && old.run()
                                                .module()
                                                .equals(match.job().identity().module()))
                .filter(
                        old ->
                                old.result()
                                        .get(MutantResult.FINGERPRINT)
                                        .equals(match.mutant().fingerprint()))
                .findFirst();
    }

    /** Why those ids that are known to be real name no mutant today. */
    List<String> causes() {
        WrongIds wrong = new WrongIds(searches(), past());
        return ids.ids().stream().flatMap(id -> wrong.cause(id).stream()).toList();
    }

    /** The classes that the stored runs had the mutants in; empty unless they had them all. */
    private Map<ModuleJob, List<String>> remembered() {
        List<PastMutant> known = stored.stream().map(StoredMutants.Stored::asPast).toList();
        Map<ModuleJob, List<String>> places = new LinkedHashMap<>();
        if (ids.nameOneEach(known.stream().map(PastMutant::fingerprint).toList())) {
            for (ModuleJob job : jobs) {
                List<String> classes =
                        known.stream()
                                .filter(old -> old.module().equals(job.identity().module()))
                                .map(PastMutant::className)
                                .toList();
                if (!classes.isEmpty()) {
                    places.put(job, classes);
                }
            }
        }
        return places;
    }

    private List<Match> matches(ModuleJob job, MutantSearch search) {
        return search.selected().stream()
                .filter(mutant -> ids.namesFingerprint(mutant.fingerprint()))
                .map(mutant -> new Match(job, mutant, search.selected()))
                .toList();
    }

    private List<MutantSearch> searches() {
        return jobs.stream().map(job -> search(job.request())).toList();
    }

    private MutantSearch search(RunRequest request) {
        return new MutantSearch(request, context.notices());
    }

    private List<PastMutant> past() {
        List<PastMutant> past =
                new ArrayList<>(stored.stream().map(StoredMutants.Stored::asPast).toList());
        try {
            past.addAll(new BaselineFile(context.root()).withFingerprint(ids::namesFingerprint));
        } catch (SetupException broken) {
            context.notices().warn(context.tool().explain(broken));
        }
        past.addAll(jobs.get(0).request().ignores().withFingerprint(ids::namesFingerprint));
        return past;
    }
}
