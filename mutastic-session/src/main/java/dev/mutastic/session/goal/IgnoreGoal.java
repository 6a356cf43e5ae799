package dev.mutastic.session.goal;

import dev.mutastic.aggregator.Format;
import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.mutants.ignore.Ignore;
import dev.mutastic.core.mutants.ignore.IgnoreEdit;
import dev.mutastic.core.mutants.ignore.IgnoreEdit.Action;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.events.model.BuildProblem;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.job.MutantLookup;
import dev.mutastic.session.settings.GoalContext;
import java.nio.file.Path;
import java.util.List;

/** Records why no test need catch a mutant; or proposes that, or accepts a proposal. */
public record IgnoreGoal(GoalContext context) {
    public List<String> run(List<String> typed, String reason, boolean propose, boolean accept) {
        Format format = context.format();
        MutantIds ids = ids(typed);
        IgnoreEdit edit = new IgnoreEdit(action(propose, accept), reason, context.tool());
        Path root = context.root();
        // A broken file stops the goal before anything is compiled.
        Ignores.read(root);
        List<Ignore> mutants =
                MutantLookup.of(context, ids).find().stream()
                        .map(
                                match ->
                                        IgnoreEdit.describe(
                                                match.mutant(), match.job().request().layout()))
                        .toList();
        List<String> lines = new IgnoresFile(root).apply(edit, mutants);
        if (format == Format.JSONL) {
            lines.forEach(context.notices()::info);
        } else {
            context.console().say(lines);
        }
        return lines;
    }

    private static MutantIds ids(List<String> typed) {
        if (typed.isEmpty()) {
            throw new BuildProblem(
                    "The {GOAL} ignore needs a mutant's id and a reason.\nAdd them, as in {SET}mutastic.id=m855c8e3c {SET}mutastic.reason='...'. The {GOAL} {RUN} shows the ids.");
        }
        return MutantIds.parse(typed, "mutastic.id");
    }

    private static Action action(boolean propose, boolean accept) {
        if (!accept) {
            return propose ? Action.PROPOSE : Action.IGNORE;
        }
        if (propose) {
            throw new SetupException(
                    "An ignore cannot be proposed and accepted at once.\nLeave out mutastic.propose or mutastic.accept.");
        }
        return Action.ACCEPT;
    }
}
