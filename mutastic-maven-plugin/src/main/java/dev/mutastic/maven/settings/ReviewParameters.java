package dev.mutastic.maven.settings;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.core.incremental.cache.Digest;
import dev.mutastic.core.review.ReviewSettings;
import dev.mutastic.core.review.ReviewSettings.Cost;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads the parameters of {@code review}. */
public final class ReviewParameters {
    private static final int GATE = 70;

    /** The command that repeats a review keeps these. */
    private static final List<String> CARRIED =
            List.of("since", "includeMutation", "includePacket", "maxCost", "gate", "format");

    private static final List<String> ONE_OFF = List.of("dryRun", "reset");

    private ReviewParameters() {}

    public static ReviewSettings of(Parameters parameters, Build build) {
        // A bad parameter of the run is the user's slip, and no blocker of the change.
        CommandLine commands = RunSettings.of(parameters, build).commands();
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
                context(build, commands),
                commands,
                again);
    }

    /** Any property may reach the compiler or the tests, but for those that choose the stages. */
    private static String context(Build build, CommandLine commands) {
        Properties typed = build.session().getUserProperties();
        Set<String> names = new TreeSet<>(typed.stringPropertyNames());
        Stream.concat(CARRIED.stream(), ONE_OFF.stream())
                .forEach(name -> names.remove(Parameters.PREFIX + name));
        Digest digest = new Digest();
        names.forEach(name -> digest.add(name, List.of(typed.getProperty(name))));
        return digest.add("profiles", Commands.of(Parameters.quietly(build), build).profiles())
                .add("modules", build.session().getProjects().stream().map(Modules::id).toList())
                .add("version", List.of(build.execution().getVersion()))
                .add("jdk", List.of(Runtime.version().toString()))
                .finish();
    }
}
