package dev.mutastic.maven;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.aggregator.console.JsonLinesView;
import dev.mutastic.aggregator.console.ReplayView;
import dev.mutastic.aggregator.replay.Replayed;
import dev.mutastic.aggregator.replay.Verification;
import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.events.Event;
import dev.mutastic.events.MutantResult;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.job.ModuleJob;
import dev.mutastic.maven.job.MutantLookup;
import dev.mutastic.maven.job.Replays;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.maven.settings.RunSettings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Proves a fix: passes only if the tests pass unmutated, and catch every mutant in id, repeatably.
 */
@Mojo(name = "verify", aggregator = true, threadSafe = true)
public final class VerifyMojo extends MutasticMojo {
    @Override
    Optional<String> execute(Build build, Parameters parameters, Console console)
            throws LifecycleExecutionException {
        Format format = Replays.format(build);
        if (parameters.list("id").isEmpty()) {
            return Optional.of(
                    "verify proves that the tests catch particular mutants, and needs their ids: -Dmutastic.id=m855c8e3c, with commas between several.\nTo test the whole project and see the ids of its misses, run: "
                            + RunSettings.of(parameters, build).commands().run());
        }
        MutantIds ids = MutantIds.parse(parameters.list("id"), "mutastic.id");
        Replayed run = replay(build, ids);
        Optional<String> failure = new Verification(run).failure();
        if (format == Format.JSONL) {
            run.events(failure.isEmpty()).forEach(new JsonLinesView(console)::accept);
        } else {
            new ReplayView(console, run, format == Format.AGENT).verify();
        }
        return failure;
    }

    /** A good guess at where the mutants are lets the JVM boot while they are looked for. */
    private static Replayed replay(Build build, MutantIds ids) throws LifecycleExecutionException {
        MutantLookup lookup = MutantLookup.of(build, ids);
        Replays replays = new Replays(build, ids, EngineSettings::confirmingCatches, run -> run);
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
