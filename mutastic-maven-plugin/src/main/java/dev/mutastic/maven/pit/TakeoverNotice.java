package dev.mutastic.maven.pit;

import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.Shared;
import dev.mutastic.maven.config.PluginConfiguration;
import dev.mutastic.session.frontend.PitNotice;
import dev.mutastic.session.frontend.PitTakeover;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.maven.project.MavenProject;

/** Gives the build's one {@link PitNotice}. */
public final class TakeoverNotice {
    static final PitNotice NOTICE =
            new PitNotice(
                    "The pom",
                    Map.of(
                            "includedGroups", "Surefire's groups",
                            "excludedGroups", "Surefire's excludedGroups",
                            "environmentVariables", "Surefire's environmentVariables",
                            "jvm", "Surefire's jvm"));

    private TakeoverNotice() {}

    public static void giveOnce(Build build) {
        if (!Shared.of(build.session()).set("notices").add("pit")) {
            return;
        }
        List<PitTakeover> modules = new ArrayList<>();
        for (MavenProject module : build.session().getProjects()) {
            if (Modules.hasCode(module)) {
                Build there = build.in(module);
                modules.add(
                        Takeover.of(
                                        there,
                                        PluginConfiguration.of(
                                                build.execution(), module, there.session()))
                                .settings());
            }
        }
        NOTICE.lines(modules).forEach(build.notices()::info);
    }
}
