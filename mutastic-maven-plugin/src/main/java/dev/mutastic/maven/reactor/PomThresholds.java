package dev.mutastic.maven.reactor;

import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.Shared;
import dev.mutastic.maven.config.PluginConfiguration;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.session.frontend.Thresholds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.Model;
import org.apache.maven.model.ModelBase;
import org.apache.maven.model.Profile;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Reads the scores that a reactor must reach. */
public final class PomThresholds {
    private static final String SHARED = "";

    private PomThresholds() {}

    /** {@code name} is that of the parameter: {@code threshold} or {@code coveredThreshold}. */
    public static Thresholds of(Build build, String name) {
        Map<String, Integer> all =
                new HashMap<>(
                        Shared.of(build.session())
                                .value(name + "s", () -> flat(read(build, name))));
        return new Thresholds(Objects.requireNonNull(all.remove(SHARED)), all);
    }

    private static Map<String, Integer> flat(Thresholds thresholds) {
        Map<String, Integer> all = new HashMap<>(thresholds.own());
        all.put(SHARED, thresholds.shared());
        return all;
    }

    private static Thresholds read(Build build, String name) {
        MavenProject top = Modules.top(build.session());
        if (build.session().getUserProperties().containsKey("mutastic." + name)) {
            return new Thresholds(valueIn(build, top, name), Map.of());
        }

        String plugin = build.execution().getPlugin().getKey();
        // PIT judges each module alone, and so does a threshold that comes from it.
        boolean topAlone = isFromPit(build, top, name);
        return Thresholds.of(
                topAlone ? 0 : valueIn(build, top, name),
                List.copyOf(build.session().getProjects()).stream()
                        .filter(
                                module ->
                                        (topAlone || !module.equals(top))
                                                && Modules.hasCode(module))
                        .filter(module -> isJudged(build, module))
                        .map(
                                module ->
                                        new Thresholds.Setting(
                                                Modules.id(module),
                                                valueIn(build, module, name),
                                                declares(module, plugin, name)
                                                        || isFromPit(build, module, name)))
                        .toList());
    }

    private static boolean isJudged(Build build, MavenProject module) {
        return !Parameters.quietly(Modules.runIn(build, module)).skipped()
                && (build.execution().getSource() == MojoExecution.Source.CLI
                        || Turns.of(build).isDue(Modules.id(module)));
    }

    private static boolean isFromPit(Build build, MavenProject module, String name) {
        return Parameters.quietly(build.in(module)).isFromPit(name);
    }

    private static int valueIn(Build build, MavenProject module, String name) {
        return valueOf(Modules.runIn(build, module), name);
    }

    private static int valueOf(Build build, String name) {
        return Parameters.quietly(build).wholeNumber(name, 0, 100).orElse(0);
    }

    /** Whether the module's own pom sets the parameter. {@code plugin} is our key. */
    public static boolean declares(MavenProject module, String plugin, String name) {
        Model pom = module.getOriginalModel();
        Set<String> active =
                module.getActiveProfiles().stream().map(Profile::getId).collect(Collectors.toSet());
        return declares(pom, pom.getBuild(), plugin, name)
                || pom.getProfiles().stream()
                        .filter(profile -> active.contains(profile.getId()))
                        .anyMatch(profile -> declares(profile, profile.getBuild(), plugin, name));
    }

    private static boolean declares(
            ModelBase part, @Nullable BuildBase build, String key, String name) {
        return part.getProperties().containsKey("mutastic." + name)
                || Stream.ofNullable(build)
                        .flatMap(section -> section.getPlugins().stream())
                        .filter(plugin -> plugin.getKey().equals(key))
                        .flatMap(PluginConfiguration::declaredIn)
                        .anyMatch(settings -> settings.getChild(name) != null);
    }
}
