package dev.mutastic.maven;

import dev.mutastic.aggregator.Format;
import dev.mutastic.aggregator.console.Console;
import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.mutants.ignore.Ignore;
import dev.mutastic.core.mutants.ignore.IgnoreEdit;
import dev.mutastic.core.mutants.ignore.IgnoreEdit.Action;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.ProjectRoot;
import dev.mutastic.maven.ignore.IgnoresFile;
import dev.mutastic.maven.job.MutantLookup;
import dev.mutastic.maven.settings.Parameters;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Records in .mutastic/ignores.yaml why no test need catch a mutant; or proposes that, or accepts a
 * proposal. Runs no test.
 */
@Mojo(name = "ignore", aggregator = true, threadSafe = true)
public final class IgnoreMojo extends MutasticMojo {
    @Override
    Optional<String> execute(Build build, Parameters parameters, Console console)
            throws LifecycleExecutionException {
        Format format = Format.parse(parameters.text("format").orElseThrow());
        MutantIds ids = ids(parameters);
        IgnoreEdit edit = new IgnoreEdit(action(parameters), parameters.text("reason").orElse(""));
        Path root = ProjectRoot.of(build);
        // A broken file stops the goal before anything is compiled.
        Ignores.read(root);
        List<Ignore> mutants =
                MutantLookup.of(build, ids).find().stream()
                        .map(
                                match ->
                                        IgnoreEdit.describe(
                                                match.mutant(), match.job().request().layout()))
                        .toList();
        List<String> lines = new IgnoresFile(root).apply(edit, mutants);
        if (format == Format.JSONL) {
            lines.forEach(build.notices()::info);
        } else {
            console.say(lines);
        }
        return Optional.empty();
    }

    private static MutantIds ids(Parameters parameters) {
        List<String> typed = parameters.list("id");
        if (typed.isEmpty()) {
            throw new SetupException(
                    "The goal ignore needs a mutant's id and a reason.\nAdd them, as in -Dmutastic.id=m855c8e3c -Dmutastic.reason='...'. The goal mutastic:run shows the ids.");
        }
        return MutantIds.parse(typed, "mutastic.id");
    }

    private static Action action(Parameters parameters) {
        boolean propose = parameters.flag("propose");
        if (!parameters.flag("accept")) {
            return propose ? Action.PROPOSE : Action.IGNORE;
        }
        if (propose) {
            throw new SetupException(
                    "An ignore cannot be proposed and accepted at once.\nLeave out mutastic.propose or mutastic.accept.");
        }
        return Action.ACCEPT;
    }
}
