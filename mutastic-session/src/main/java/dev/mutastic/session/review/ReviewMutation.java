package dev.mutastic.session.review;

import dev.mutastic.core.incremental.change.ModuleChange;
import dev.mutastic.core.project.FirstRunListener;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.review.FileMutants;
import dev.mutastic.core.review.MutationStage;
import dev.mutastic.core.review.check.EarlyRun;
import dev.mutastic.events.Event;
import dev.mutastic.events.RunFinished;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.events.model.review.Blocker;
import dev.mutastic.events.model.review.ChangedFile;
import dev.mutastic.events.model.review.MutationResult;
import dev.mutastic.events.model.review.MutationResult.MutatedFile;
import dev.mutastic.events.model.review.Stage;
import dev.mutastic.session.job.CurrentResults;
import dev.mutastic.session.job.ModuleJob;
import dev.mutastic.session.settings.GoalContext;
import dev.mutastic.session.settings.SharedBudget;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The stage Mutation. It writes no results, so those of the last whole run stay as they are. */
final class ReviewMutation implements MutationStage, SharedPass, AutoCloseable {
    private final GoalContext context;
    private final Path root;
    private @Nullable EarlyRun<MutationResult> early;

    /**
     * @param root what the changed files' paths start from
     */
    ReviewMutation(GoalContext context, Path root) {
        this.context = context;
        this.root = root;
    }

    @Override
    public EarlyRun.Passed run(List<ChangedFile> sources, List<String> chosen) {
        early = new EarlyRun<>(witness -> mutate(sources, witness));
        return early.passedAmong(chosen);
    }

    @Override
    public MutationResult mutate(List<ChangedFile> sources) {
        return early == null ? mutate(sources, FirstRunListener.NONE) : early.finish();
    }

    @Override
    public void close() {
        if (early != null) {
            early.close();
        }
    }

    private MutationResult mutate(List<ChangedFile> sources, FirstRunListener witness) {
        List<MutatedFile> scored = new ArrayList<>();
        try {
            context.withCode().stream()
                    .filter(
                            module ->
                                    sources.stream()
                                            .noneMatch(file -> file.module().equals(module.id())))
                    .forEach(new SharedBudget(context)::passOver);
            for (ModuleJob job : CurrentResults.jobs(context)) {
                ModuleLayout layout = job.request().layout();
                List<ChangedFile> files =
                        sources.stream().filter(file -> file.module().equals(layout.id())).toList();
                if (!files.isEmpty()) {
                    scored.addAll(
                            FileMutants.run(
                                    job.request().seenBy(witness),
                                    ModuleChange.ofFiles(layout, root, files),
                                    (request, sink) ->
                                            job.with(request)
                                                    .run(event -> sink.accept(ofWholeRun(event)))));
                }
            }
            return new MutationResult(scored, List.of());
        } catch (SetupException e) {
            Blocker failed = new Blocker(Stage.MUTATION, null, 0, context.tool().explain(e));
            return new MutationResult(List.of(), List.of(failed));
        }
    }

    /**
     * A review stores its score and may hold it to another gate later, so a part of it will not do.
     */
    private static Event<?> ofWholeRun(Event<?> event) {
        if (event instanceof RunFinished run && run.isCutShort()) {
            throw new SetupException(
                    "The run ended with %s of the change's mutants unjudged.\nReview again to go on from here, or raise mutastic.budget."
                            .formatted(run.unjudged()));
        }
        return event;
    }
}
