package dev.mutastic.core.engine.trial;

import dev.mutastic.core.engine.files.FileAccess;
import dev.mutastic.core.engine.instrument.Instrumenter;
import dev.mutastic.core.engine.workers.ProjectClasses;
import dev.mutastic.core.engine.workers.Worker;
import dev.mutastic.core.engine.workers.WorkerLost;
import dev.mutastic.core.engine.workers.Workers;
import dev.mutastic.core.mutants.bytecode.CompiledClasses;
import dev.mutastic.core.testing.SnippetProject;
import dev.mutastic.worker.protocol.Form;
import dev.mutastic.worker.protocol.Limits;
import dev.mutastic.worker.protocol.Result;
import dev.mutastic.worker.protocol.Task;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs the public static methods of a class {@code shop.Code} on a real worker, each as a test. */
final class OneWorker implements AutoCloseable {
    private final SnippetProject project;
    private final Instrumenter instrumenter;
    private final Workers workers;
    private @Nullable Worker worker;

    OneWorker(Path folder, String code) throws IOException {
        String tests =
                Pattern.compile("public static void (\\w+)")
                        .matcher(code)
                        .results()
                        .map(
                                method ->
                                        "@org.junit.jupiter.api.Test void %1$s() throws Exception { Code.%1$s(); }"
                                                .formatted(method.group(1)))
                        .collect(Collectors.joining("\n", "package shop; class CodeTest {", "}"));
        project = SnippetProject.in(folder, "Code", code, tests);
        Path classes = project.layout().classes().get(0);
        instrumenter =
                new Instrumenter(
                        CompiledClasses.read(List.of(classes)),
                        List.of(),
                        ProjectClasses.of(List.of(project.setup()), List.of(classes)));
        workers = new Workers(project.layout(), List.of(project.setup()));
        workers.classes().use(instrumenter);
    }

    Result run(String method, Limits limits, double timeoutFactor) throws WorkerLost {
        Worker running = worker;
        if (running == null) {
            running = workers.start(project.setup(), 1);
            running.tell(instrumenter.plan(Form.SWITCHED));
        }
        Task.Selected test = new Task.Selected();
        test.id = "[engine:junit-jupiter]/[class:shop.CodeTest]/[method:" + method + "()]";
        test.limits = limits;
        Task task = new Task();
        task.launches = List.of(List.of(test));
        task.timeoutFactor = timeoutFactor;
        Result result = running.run(task, FileAccess.of(FileAccess.Purpose.MUTATED));
        worker = result.retire ? null : running;
        return result;
    }

    @Override
    public void close() {
        workers.close();
    }
}
