package dev.mutastic.maven.reactor;

import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.TestLifecycle;
import dev.mutastic.maven.config.PluginConfiguration;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.plugin.MojoExecution;

/** Warns that Maven installs and deploys each module in its own turn, ahead of the verdict. */
public final class Publishing {
    private Publishing() {}

    public static void warn(Build build) {
        List<String> goals = Modules.goals(build.session());
        if (build.session().getProjects().size() == 1
                || (!goals.contains("install") && !goals.contains("deploy"))) {
            return;
        }
        String last = goals.contains("deploy") ? "deploy" : "install";
        List<String> early =
                TestLifecycle.plan(build, true, last).stream()
                        .filter(
                                step ->
                                        step.getArtifactId()
                                                .matches("maven-(install|deploy)-plugin"))
                        .filter(
                                step ->
                                        !PluginConfiguration.of(
                                                        step, build.project(), build.session())
                                                .flag(step.getGoal() + "AtEnd", false))
                        .map(MojoExecution::getGoal)
                        .filter(List.of("install", "deploy")::contains)
                        .distinct()
                        .toList();
        if (!early.isEmpty()) {
            build.notices()
                    .warn(
                            """
                            The verdict comes after the last module, so Maven will %s the earlier modules even if it fails.
                            To defer that, add %s (version 3.0 or later of those plugins), or run mvn verify first."""
                                    .formatted(
                                            String.join(" and ", early),
                                            early.stream()
                                                    .map("-D%sAtEnd=true"::formatted)
                                                    .collect(Collectors.joining(" "))));
        }
    }
}
