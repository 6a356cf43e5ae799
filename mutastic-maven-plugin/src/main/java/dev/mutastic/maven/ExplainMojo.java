package dev.mutastic.maven;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.console.JsonLinesView;
import dev.mutastic.aggregator.console.ReplayView;
import dev.mutastic.aggregator.replay.Outcomes;
import dev.mutastic.aggregator.replay.Replayed;
import dev.mutastic.core.advice.explain.Explanations;
import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.events.MutantExplained;
import dev.mutastic.events.RunFinished;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.job.MutantLookup;
import dev.mutastic.maven.job.Replays;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.maven.settings.RunSettings;
import java.util.List;
import java.util.Optional;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.plugins.annotations.Mojo;

/** Replays the mutant id alone, and says what it is and how the tests answer it. */
@Mojo(name = "explain", aggregator = true, threadSafe = true)
public final class ExplainMojo extends MutasticMojo {
    @Override
    Optional<String> execute(Build build, Parameters parameters, Console console)
            throws LifecycleExecutionException {
        Format format = Replays.format(build);
        MutantIds ids = MutantIds.parse(parameters.list("id"), "mutastic.id");
        if (ids.ids().size() != 1) {
            return Optional.of(
                    "explain replays one mutant, and needs exactly one id: -Dmutastic.id=m855c8e3c.\nTo see the ids of the project's misses, run: "
                            + RunSettings.of(parameters, build).commands().run());
        }
        MutantLookup lookup = MutantLookup.of(build, ids);
        MutantLookup.Match match = lookup.find().get(0);
        // Someone who is halfway through a test still deserves an answer.
        Replays replays =
                new Replays(
                        build,
                        ids,
                        EngineSettings::skippingFailingTests,
                        replay ->
                                replay.withOracles(match.job().oracleSettings())
                                        .withObservation(match.job().assertions())
                                        .withSuggestions());
        Replayed run = replays.join(replays.run(Replays.placesOf(List.of(match))));
        MutantExplained about = about(match, lookup);
        if (format == Format.JSONL) {
            JsonLinesView view = new JsonLinesView(console);
            run.events(run.finished().get(RunFinished.PASSED)).forEach(view::accept);
            view.accept(about);
        } else {
            new ReplayView(console, run, format == Format.AGENT).explain(about);
        }
        return Optional.empty();
    }

    private static MutantExplained about(MutantLookup.Match match, MutantLookup lookup) {
        String code = match.job().identity().code();
        return Explanations.of(
                        match.mutant(),
                        match.neighbours(),
                        match.job().request().selection().operators())
                .with(
                        MutantExplained.LAST_RUN,
                        lookup.lastRun(match)
                                .map(
                                        last ->
                                                Outcomes.ofLastRun(
                                                        last.result(),
                                                        last.run().code().equals(code)))
                                .orElse(null));
    }
}
