package dev.mutastic.session.goal;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.console.JsonLinesView;
import dev.mutastic.aggregator.console.ReplayView;
import dev.mutastic.aggregator.replay.Replayed;
import dev.mutastic.aggregator.replay.Verification;
import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.events.Event;
import dev.mutastic.events.MutantResult;
import dev.mutastic.session.job.ModuleJob;
import dev.mutastic.session.job.MutantLookup;
import dev.mutastic.session.job.Replays;
import dev.mutastic.session.settings.GoalContext;
import dev.mutastic.session.settings.RunSettings;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Passes only if the tests pass unmutated, and catch every one of some mutants, repeatably. */
public record VerifyGoal(GoalContext context) {
    public Optional<String> run(List<String> typed) {
        Format format = context.formatOfRun();
        if (typed.isEmpty()) {
            return Optional.of(
                    context.tool()
                            .say(
                                    "verify proves that the tests catch particular mutants, and needs their ids: {SET}mutastic.id=m855c8e3c, with commas between several.\nTo test the whole project and see the ids of its misses, run: %s",
                                    RunSettings.of(context, context.project().current())
                                            .commands()
                                            .run()));
        }
        MutantIds ids = MutantIds.parse(typed, "mutastic.id");
        Replayed run = replay(ids);
        Optional<String> failure = new Verification(run, context.tool()).failure();
        if (format == Format.JSONL) {
            run.events(failure.isEmpty()).forEach(new JsonLinesView(context.console())::accept);
        } else {
            new ReplayView(context.console(), run, format == Format.AGENT).verify();
        }
        return failure;
    }

    /** A good guess at where the mutants are lets the JVM boot while they are looked for. */
    private Replayed replay(MutantIds ids) {
        MutantLookup lookup = MutantLookup.of(context, ids);
        Replays replays = Replays.confirming(context, ids);
        Map<ModuleJob, List<Event<?>>> streams = replays.run(lookup.likely());
        List<String> found =
                streams.values().stream()
                        .flatMap(List::stream)
                        .filter(MutantResult.class::isInstance)
                        .map(event -> ((MutantResult) event).get(MutantResult.FINGERPRINT))
                        .toList();
        return replays.join(
                ids.nameOneEach(found) ? streams : replays.run(Replays.placesOf(lookup.find())));
    }
}
