package dev.mutastic.session.settings;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.core.incremental.cache.Digest;
import dev.mutastic.core.review.ReviewSettings;
import dev.mutastic.core.review.ReviewSettings.Cost;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.project.Settings;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the parameters of {@code review}. */
public final class ReviewParameters {
    private static final int GATE = 70;

    /** The command that repeats a review keeps these. */
    private static final List<String> CARRIED =
            List.of("since", "includeMutation", "includePacket", "maxCost", "gate", "format");

    private static final List<String> ONE_OFF = List.of("dryRun", "reset");

    private ReviewParameters() {}

    public static ReviewSettings of(GoalContext context) {
        Settings parameters = context.settings();
        // A bad parameter of the run is the user's slip, and no blocker of the change.
        CommandLine commands = RunSettings.of(context, context.project().current()).commands();
        CommandLine again = commands;
        for (String name : CARRIED) {
            Optional<String> typed = parameters.typed(name);
            if (typed.isPresent()) {
                again = again.with(name, typed.get());
            }
        }
        String cost = parameters.choice("maxCost", List.of("low", "medium", "high")).orElse("high");
        return new ReviewSettings(
                parameters.flag("includeMutation"),
                parameters.flag("includePacket"),
                Cost.valueOf(cost.toUpperCase(Locale.ROOT)),
                parameters.wholeNumber("gate", 0, 100).orElse(GATE),
                parameters.flag("dryRun"),
                hashOf(context.project()),
                commands,
                again);
    }

    /** Any property may reach the compiler or the tests, but for those that choose the stages. */
    private static String hashOf(Project project) {
        Map<String, String> typed = new TreeMap<>(project.typedProperties());
        Stream.concat(CARRIED.stream(), ONE_OFF.stream())
                .forEach(name -> typed.remove(Settings.PREFIX + name));
        Digest digest = new Digest();
        typed.forEach((name, value) -> digest.add(name, List.of(value)));
        return digest.add("variant", project.variant())
                .add("modules", project.modules().stream().map(ProjectModule::id).toList())
                .add("jdk", List.of(Runtime.version().toString()))
                .finish();
    }
}
