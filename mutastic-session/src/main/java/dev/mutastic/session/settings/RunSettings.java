package dev.mutastic.session.settings;

import dev.mutastic.core.advice.oracle.OracleSettings;
import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.core.engine.request.MutantIds;
import dev.mutastic.core.engine.request.Narrowing;
import dev.mutastic.core.engine.request.Shard;
import dev.mutastic.core.engine.request.Since;
import dev.mutastic.core.mutants.MutantSelection;
import dev.mutastic.core.mutants.plugin.PluginOperators;
import dev.mutastic.core.mutants.skip.Arid;
import dev.mutastic.core.project.EngineSettings;
import dev.mutastic.core.project.FirstRunListener;
import dev.mutastic.core.project.Isolation;
import dev.mutastic.core.project.Rechecks;
import dev.mutastic.core.project.SuggestSettings;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.project.Settings;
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
        EngineSettings engine,
        boolean cache,
        boolean ghosts,
        Duration suggestBudget,
        int threshold,
        CommandLine commands) {

    public static RunSettings of(GoalContext context, ProjectModule module) {
        Settings parameters = module.settings();
        // Only to refuse bad values now: others read them later.
        parameters.jvmArguments();
        parameters.time("budget");
        parameters.wholeNumber("coveredThreshold", 0, 100);
        return new RunSettings(
                new MutantSelection(
                        plugins(context).select(parameters.list("operators")),
                        parameters.list("includes"),
                        parameters.list("excludes"),
                        parameters.list("excludeMethods"),
                        parameters.list("excludeCalls"),
                        arid(parameters)),
                narrowing(parameters, context),
                new TestSelection(
                        parameters.list("includeTests"),
                        parameters.list("excludeTests"),
                        !context.project().isMerged(),
                        parameters.isFromPit("excludeTests")),
                engine(parameters, context),
                parameters.flag("cache"),
                seeksGhosts(parameters),
                parameters
                        .wholeNumber("suggestBudget", 1, Integer.MAX_VALUE)
                        .map(Duration::ofMillis)
                        .orElse(SuggestSettings.PLAIN.budget()),
                parameters.wholeNumber("threshold", 0, 100).orElse(0),
                module.commands());
    }

    public static OracleSettings oracles(Settings parameters) {
        return new OracleSettings(
                parameters.list("assertionMethods"), parameters.flag("allowNoOracleTests"));
    }

    static boolean seeksGhosts(Settings parameters) {
        return parameters.choice("experimental", List.of("ghosts")).isPresent();
    }

    /** Operator plugins are dependencies of the front end, in our own class loader. */
    private static PluginOperators plugins(GoalContext context) {
        Set<String> warned = context.project().shared().set("plugin-operators");
        return PluginOperators.load(
                Objects.requireNonNull(RunSettings.class.getClassLoader()),
                warning -> {
                    if (warned.add(warning)) {
                        context.notices().warn(warning);
                    }
                });
    }

    /** The variable counts only where neither the command line nor the build sets the parameter. */
    private static Arid arid(Settings parameters) {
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

    private static Narrowing narrowing(Settings parameters, GoalContext context) {
        Path start = context.project().top().baseDirectory();
        List<String> only = parameters.list("only");
        return new Narrowing(
                parameters.text("since").map(ref -> new Since(ref, start)).orElse(null),
                only.isEmpty() ? null : MutantIds.parse(only, "mutastic.only"),
                parameters.text("shard").map(Shard::parse).orElse(null));
    }

    private static EngineSettings engine(Settings parameters, GoalContext context) {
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
                WorkerCount.slots(workers, context.project()),
                FirstRunListener.NONE,
                context.cancellation());
    }
}
