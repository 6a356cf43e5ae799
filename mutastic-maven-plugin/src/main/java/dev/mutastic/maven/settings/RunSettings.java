package dev.mutastic.maven.settings;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.engine.request.Narrowing;
import dev.mutastic.core.engine.request.Shard;
import dev.mutastic.core.engine.request.Since;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.plugin.PluginOperators;
import dev.mutastic.core.mutants.skip.Arid;
import dev.mutastic.core.project.Cancellation;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.FirstRunListener;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.Shared;
import dev.mutastic.maven.surefire.ArgLine;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** The parameters of a run, checked before anything is compiled. */
public record RunSettings(
        MutantSelection mutants,
        Narrowing narrowing,
        TestSelection tests,
        List<String> jvmArguments,
        EngineSettings engine,
        boolean cache,
        boolean ghosts,
        Duration suggestBudget,
        int threshold,
        CommandLine commands) {

    public static RunSettings of(Parameters parameters, Build build) {
        return new RunSettings(
                new MutantSelection(
                        plugins(build).select(parameters.list("operators")),
                        parameters.list("includes"),
                        parameters.list("excludes"),
                        parameters.list("excludeMethods"),
                        parameters.list("excludeCalls"),
                        arid(parameters)),
                narrowing(parameters, build),
                new TestSelection(
                        parameters.list("includeTests"),
                        parameters.list("excludeTests"),
                        !Modules.isReactor(build.session()),
                        parameters.pit().sets("excludeTests")),
                jvmArguments(parameters),
                engine(parameters, build),
                parameters.flag("cache"),
                seeksGhosts(parameters),
                parameters
                        .wholeNumber("suggestBudget", 1, Integer.MAX_VALUE)
                        .map(Duration::ofMillis)
                        .orElse(SuggestSettings.PLAIN.budget()),
                parameters.wholeNumber("threshold", 0, 100).orElse(0),
                Commands.of(parameters, build));
    }

    static boolean seeksGhosts(Parameters parameters) {
        return parameters.choice("experimental", List.of("ghosts")).isPresent();
    }

    /** The plugin's dependencies are in its own class loader. */
    private static PluginOperators plugins(Build build) {
        Set<String> warned = new Shared(build.session()).set("plugin-operators");
        return PluginOperators.load(
                Objects.requireNonNull(RunSettings.class.getClassLoader()),
                warning -> {
                    if (warned.add(warning)) {
                        build.notices().warn(warning);
                    }
                });
    }

    /** The variable counts only where neither the command line nor the pom sets the parameter. */
    private static Arid arid(Parameters parameters) {
        List<String> known = List.of("skip", "audit", "off");
        String variable = System.getenv().getOrDefault("MUTASTIC_ARID", "").strip();
        String value =
                parameters.choice("arid", known).orElse(variable.isEmpty() ? "skip" : variable);
        if (!known.contains(value.toLowerCase(Locale.ROOT))) {
            throw new SetupException(
                    "Unknown MUTASTIC_ARID \"%s\".\nUnset the variable, or set it to one of: %s."
                            .formatted(value, String.join(", ", known)));
        }
        return Arid.valueOf(value.toUpperCase(Locale.ROOT));
    }

    private static Narrowing narrowing(Parameters parameters, Build build) {
        Path start = Modules.top(build.session()).getBasedir().toPath();
        List<String> only = parameters.list("only");
        return new Narrowing(
                parameters.text("since").map(ref -> new Since(ref, start)).orElse(null),
                only.isEmpty() ? null : MutantIds.parse(only, "mutastic.only"),
                parameters.text("shard").map(Shard::parse).orElse(null));
    }

    /** A comma separates only before an option, since {@code --add-modules=a,b} is one argument. */
    static List<String> jvmArguments(Parameters parameters) {
        return parameters.list("jvmArgs", text -> List.of(text.split(",(?=\\s*(?:-|$))"))).stream()
                .flatMap(line -> ArgLine.split(line, "mutastic.jvmArgs").stream())
                .toList();
    }

    private static EngineSettings engine(Parameters parameters, Build build) {
        int workers =
                parameters
                        .wholeNumber("workers", 1, Integer.MAX_VALUE)
                        .orElseGet(WorkerCount::forThisMachine);
        String isolation = parameters.choice("isolation", List.of("auto", "jvm")).orElse("auto");
        return new EngineSettings(
                workers,
                Isolation.valueOf(isolation.toUpperCase(Locale.ROOT)),
                parameters.positiveNumber("timeoutFactor").orElse(1.0),
                parameters.flag("skipFailingTests"),
                new Rechecks(
                        parameters.flag("killMatrix"),
                        parameters.flag("confirmCatches"),
                        parameters.flag("tail"),
                        parameters.fraction("tailThreshold").orElse(Rechecks.NONE.tailThreshold())),
                WorkerCount.slots(workers, build.session()),
                FirstRunListener.NONE,
                new Cancellation());
    }
}
