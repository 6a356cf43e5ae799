package dev.mutastic.core.engine.workers;

import dev.mutastic.core.engine.instrument.Hooks;
import dev.mutastic.core.project.ModuleLayout;
import dev.mutastic.core.project.TestSetup;
import dev.mutastic.worker.protocol.Launch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The command and the first message that start a JVM like Surefire's. */
final class WorkerCommand {
    private static final String MAIN = "dev.mutastic.worker.driver.WorkerMain";
    private static final int LONGEST_CLASS_PATH = 24_000;
    private static final Pattern CHOOSES_COLLECTOR =
            Pattern.compile("-XX:\\+Use\\w*GC|^@|-XX:(Flags|VMOptionsFile)=");
    private final TestSetup setup;
    private final String number;

    WorkerCommand(TestSetup setup, int number) {
        this.setup = setup;
        this.number = Integer.toString(number);
    }

    /** Our options come first, so that the project's own win. */
    ProcessBuilder process(Scratch scratch, List<String> tuning) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(setup.java().toString());
        command.add("-Xbootclasspath/a:" + scratch.agent());
        command.add("-javaagent:" + scratch.agent());
        command.add("-XX:-UsePerfData");
        command.add("-XX:-DontCompileHugeMethods");
        command.add("-XX:-OmitStackTraceInFastThrow");
        command.add("-XX:ErrorFile=" + scratch.folder().resolve("crash-%p.log"));
        command.addAll(tuning);
        if (!tuning.isEmpty() && !choosesCollector()) {
            command.add("-XX:+UseSerialGC");
        }
        command.addAll(projectOptions(scratch));
        command.addAll(
                List.of(
                        "-cp",
                        classPath(setup.classPath(), scratch.workerClasses(), scratch),
                        MAIN));
        Path directory =
                Files.createDirectories(Path.of(numbered(setup.workingDirectory().toString())));
        ProcessBuilder process =
                new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
        setEnvironment(process, setup.environment(), this::numbered);
        if (File.separatorChar == '/' && !setup.isDirect()) {
            // Surefire starts its JVM from a shell, whose cd sets this. Windows has no such
            // variable.
            process.environment().put("PWD", directory.toAbsolutePath().normalize().toString());
        }
        return process;
    }

    /**
     * A module's options grow with its dependencies and packages, past the 32,767 characters of a
     * command on Windows, so they go in argument files. One such file cannot name another, so the
     * project's own stay on the command line, in their place.
     */
    private List<String> projectOptions(Scratch scratch) throws IOException {
        List<String> options = setup.jvmArguments().stream().map(this::numbered).toList();
        if (!setup.modular()) {
            return options;
        }
        List<String> arguments = new ArrayList<>();
        int from = 0;
        for (int at = 0; at < options.size(); at++) {
            if (options.get(at).startsWith("@")) {
                arguments.add("@" + scratch.argumentFile(options.subList(from, at)));
                arguments.add(options.get(at));
                from = at + 1;
            }
        }
        arguments.add("@" + scratch.argumentFile(options.subList(from, options.size())));
        return arguments;
    }

    Launch launch(ModuleLayout layout, Scratch scratch) throws IOException {
        Launch launch = new Launch();
        setup.systemProperties()
                .forEach((name, value) -> launch.systemProperties.put(name, numbered(value)));
        launch.systemProperties.putIfAbsent("java.class.path", joined(setup.classPath()));
        if (!setup.isDirect()) {
            launch.systemProperties.putIfAbsent(
                    "surefire.test.class.path", joined(setup.classPath()));
        }
        launch.enableAssertions = setup.enableAssertions();
        launch.projectRoots = setup.projectRoots().stream().map(Path::toString).toList();
        launch.testClasses = setup.testClasses();
        launch.methodPatterns = setup.methodPatterns();
        launch.providerProperties = setup.providerProperties();
        launch.runOrder = setup.runOrder();
        launch.ownProvider = setup.rules().ownProvider();
        launch.classAtATime = setup.rules().classAtATime();
        launch.reruns = setup.rules().reruns();
        launch.buildFolder = layout.buildDirectory().toString();
        List<Path> needed = new ArrayList<>(List.of(scratch.folder(), scratch.workerClasses()));
        needed.addAll(setup.projectRoots());
        needed.addAll(setup.classPath());
        for (Path path : needed) {
            if (Files.exists(path)) {
                launch.needed.add(path.toRealPath().toString());
            }
        }
        launch.hookedClasses = Hooks.classes();
        return launch;
    }

    private boolean choosesCollector() {
        return setup.jvmOptions().anyMatch(CHOOSES_COLLECTOR.asPredicate());
    }

    static void setEnvironment(
            ProcessBuilder process, Map<String, String> variables, UnaryOperator<String> filled) {
        process.environment().keySet().retainAll(variables.keySet());
        variables.forEach(
                (name, value) -> {
                    // What is inherited stays as bytes, which a round trip through text could
                    // spoil.
                    if (!filled.apply(value).equals(process.environment().get(name))) {
                        process.environment().put(name, filled.apply(value));
                    }
                });
    }

    /** With the worker's own classes at its end. */
    static String classPath(List<Path> project, Path worker, Scratch scratch) throws IOException {
        List<Path> entries = new ArrayList<>(project);
        entries.add(worker);
        String joined = joined(entries);
        return joined.length() < LONGEST_CLASS_PATH
                ? joined
                : scratch.classPathJar(entries).toString();
    }

    static String joined(List<Path> paths) {
        return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    private String numbered(String text) {
        return text.replace(TestSetup.FORK_NUMBER, number);
    }
}
