package dev.mutastic.maven.job;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.merge.ReactorModule;
import dev.mutastic.aggregator.replay.Replayed;
import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.engine.request.RunRequest;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.run.MutationRun;
import dev.mutastic.events.Event;
import dev.mutastic.events.OraclesFinished;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.ProjectRoot;
import dev.mutastic.maven.reactor.Gates;
import dev.mutastic.maven.reactor.ResultFolders;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.maven.project.MavenProject;

/**
 * Runs mutants by id, in the modules that have them, and writes no results.
 *
 * @param settings adapts a module's engine settings to the goal
 * @param extras adds to each module's run
 */
public record Replays(
        Build build,
        MutantIds ids,
        UnaryOperator<EngineSettings> settings,
        UnaryOperator<MutationRun> extras) {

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
                    extras.apply(
                                    new MutationRun(request, build.notices())
                                            .amongModules(names -> {}))
                            .run(events::add);
                    events.removeIf(OraclesFinished.class::isInstance);
                    streams.put(job, events);
                });
        return streams;
    }

    public Replayed join(Map<ModuleJob, List<Event<?>>> streams) {
        Map<ReactorModule, List<Event<?>>> parts = new LinkedHashMap<>();
        streams.forEach(
                (job, events) -> parts.put(ResultFolders.of(build, job.build().project()), events));
        MavenProject top = Modules.top(build.session());
        return Modules.isReactor(build.session())
                ? Replayed.of(top.getArtifactId(), ProjectRoot.of(build.in(top)), parts)
                : Replayed.of(
                        streams.keySet().iterator().next().request().layout().name(),
                        top.getBasedir().toPath(),
                        parts);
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

    /** The format that {@code run} would have, wherever in the build the pom sets it. */
    public static Format format(Build build) {
        return Format.parse(
                Gates.deciding(build, "format", "human").text("format").orElse("human"));
    }
}
