package dev.mutastic.session.job;

import dev.mutastic.aggregator.merge.ReactorModule;
import dev.mutastic.aggregator.replay.Replayed;
import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.events.Event;
import dev.mutastic.events.OraclesFinished;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.settings.GoalContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Runs mutants by id, in the modules that have them, and writes no results.
 *
 * @param settings adapts a module's engine settings to the goal
 * @param extras adds to each module's run
 */
public record Replays(
        Project project,
        MutantIds ids,
        UnaryOperator<EngineSettings> settings,
        BiFunction<ModuleJob, MutationRun, MutationRun> extras) {

    /**
     * For {@code verify}, which never reuses a catch. In a session that stays up it is asked again
     * and again, so the cache may spare it the test classes that cannot bear on its mutants.
     */
    public static Replays confirming(GoalContext context, MutantIds ids) {
        return new Replays(
                context.project(),
                ids,
                EngineSettings::confirmingCatches,
                (job, run) -> context.pool().keeps() ? job.cached(run) : run);
    }

    /** Each module's events, from looking only in these classes of it, or with none in all. */
    public Map<ModuleJob, List<Event<?>>> run(Map<ModuleJob, List<String>> places) {
        Map<ModuleJob, List<Event<?>>> streams = new LinkedHashMap<>();
        places.forEach(
                (job, classes) -> {
                    RunRequest request =
                            job.request()
                                    .within(classes)
                                    .replaying(ids, settings.apply(job.request().engine()));
                    List<Event<?>> events = new ArrayList<>();
                    extras.apply(job, job.newRun(request).amongModules(names -> {}))
                            .run(events::add);
                    events.removeIf(OraclesFinished.class::isInstance);
                    streams.put(job, events);
                });
        return streams;
    }

    public Replayed join(Map<ModuleJob, List<Event<?>>> streams) {
        Map<ReactorModule, List<Event<?>>> parts = new LinkedHashMap<>();
        streams.forEach(
                (job, events) -> parts.put(ResultFolders.of(project, job.module()), events));
        return Replayed.of(project.top().name(), ResultFolders.root(project), parts);
    }

    public static Map<ModuleJob, List<String>> placesOf(List<MutantLookup.Match> matches) {
        return matches.stream()
                .collect(
                        Collectors.groupingBy(
                                MutantLookup.Match::job,
                                LinkedHashMap::new,
                                Collectors.mapping(
                                        match -> match.mutant().site().owner().name(),
                                        Collectors.toList())));
    }
}
