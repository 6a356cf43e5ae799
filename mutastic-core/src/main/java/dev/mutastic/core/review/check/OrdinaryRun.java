package dev.mutastic.core.review.check;

import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.workers.ProjectClasses;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.engine.workers.Workers;
import dev.mutastic.core.project.Cancellation;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.worker.protocol.Failure;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Plan;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs tests once, on the classes as they were compiled, in as many JVMs as Surefire would. */
public final class OrdinaryRun {
    private OrdinaryRun() {}

    /** One result for each JVM. That of a JVM that ended early has one failure, which says so. */
    public static List<Result> of(
            ModuleLayout layout,
            List<TestSetup> setups,
            BuildTool tool,
            Cancellation cancellation) {
        List<Result> results = new ArrayList<>();
        try (Workers workers = new Workers(layout, setups).endOn(cancellation)) {
            for (TestSetup setup : setups) {
                for (TestSetup part : setup.forks()) {
                    results.add(run(workers.start(part, 1), part, layout, tool));
                }
            }
        }
        return results;
    }

    private static Result run(Worker worker, TestSetup setup, ModuleLayout layout, BuildTool tool) {
        int seconds = setup.rules().seconds();
        Plan plan = new Plan();
        plan.form = Form.PLAIN;
        plan.serial = false;
        // A failure is placed by the frames of these.
        plan.otherClasses =
                List.copyOf(ProjectClasses.of(List.of(setup), layout.classes()).keySet());
        worker.tell(plan);
        Task task = new Task();
        task.ordinary = true;
        task.stopAtFailure = false;
        CompletableFuture<Boolean> late = new CompletableFuture<>();
        if (seconds > 0) {
            late.completeOnTimeout(true, seconds, TimeUnit.SECONDS)
                    .thenAccept(
                            over -> {
                                if (over) {
                                    worker.close();
                                }
                            });
        }
        try {
            return worker.run(task, FileAccess.of(FileAccess.Purpose.FIRST_RUN));
        } catch (WorkerLost lost) {
            if (!late.isDone() && lost.fromOutside()) {
                throw lost.explained();
            }
            Failure failure = new Failure();
            failure.kind = Failure.Kind.EXITED;
            failure.test = setup.testClasses().size() == 1 ? setup.testClasses().get(0) : "";
            failure.detail =
                    late.isDone()
                            ? tool.say(
                                    "Stopped after {TIME_LIMIT_SETTING} of %d. Look for a test that does not end, or raise the limit.",
                                    seconds)
                            : String.valueOf(lost.getMessage());
            Result result = new Result();
            result.failures.add(failure);
            return result;
        } finally {
            late.complete(false);
            worker.finish();
        }
    }
}
