package dev.mutastic.session.goal;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.console.JsonLinesView;
import dev.mutastic.aggregator.console.ReplayView;
import dev.mutastic.aggregator.replay.Outcomes;
import dev.mutastic.aggregator.replay.Replayed;
import dev.mutastic.core.advice.explain.Explanations;
import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.events.Event;
import dev.mutastic.events.MutantExplained;
import dev.mutastic.events.MutantResult;
import dev.mutastic.events.RunFinished;
import dev.mutastic.session.job.ModuleJob;
import dev.mutastic.session.job.MutantLookup;
import dev.mutastic.session.job.Replays;
import dev.mutastic.session.settings.GoalContext;
import dev.mutastic.session.settings.RunSettings;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Replays one mutant alone, and says what it is and how the tests answer it. */
public record ExplainGoal(GoalContext context) {
    public Optional<String> run(List<String> typed) {
        Format format = context.formatOfRun();
        MutantIds ids = MutantIds.parse(typed, "mutastic.id");
        if (ids.ids().size() != 1) {
            return Optional.of(
                    context.tool()
                            .say(
                                    "explain replays one mutant, and needs exactly one id: {SET}mutastic.id=m855c8e3c.\nTo see the ids of the project's misses, run: %s",
                                    RunSettings.of(context, context.project().current())
                                            .commands()
                                            .run()));
        }
        MutantLookup lookup = MutantLookup.of(context, ids);
        MutantLookup.Match match = lookup.find().get(0);
        // Someone who is halfway through a test still deserves an answer.
        Replays replays =
                new Replays(
                        context.project(),
                        ids,
                        EngineSettings::skippingFailingTests,
                        (job, replay) -> replay.withOracles(job.oracleSettings()));
        Map<ModuleJob, List<Event<?>>> streams = replays.run(Replays.placesOf(List.of(match)));
        streams.forEach(
                (job, events) ->
                        events.replaceAll(
                                event ->
                                        event instanceof MutantResult result
                                                ? job.advised(List.of(result)).get(0)
                                                : event));
        Replayed run = replays.join(streams);
        MutantExplained about = about(match, lookup);
        if (format == Format.JSONL) {
            JsonLinesView view = new JsonLinesView(context.console());
            run.events(run.finished().get(RunFinished.PASSED)).forEach(view::accept);
            view.accept(about);
        } else {
            new ReplayView(context.console(), run, format == Format.AGENT).explain(about);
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
