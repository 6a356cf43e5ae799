package dev.mutastic.maven.pit;

import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.Shared;
import dev.mutastic.maven.config.PluginConfiguration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.project.MavenProject;

/** Says what a build takes from PIT's settings, and what it does not. */
public final class TakeoverNotice {
    private TakeoverNotice() {}

    /** One notice speaks for all the modules. */
    public static void giveOnce(Build build) {
        if (!Shared.of(build.session()).set("notices").add("pit")) {
            return;
        }
        List<Takeover> modules = new ArrayList<>();
        for (MavenProject module : build.session().getProjects()) {
            if (Modules.hasCode(module)) {
                Build there = build.in(module);
                Takeover takeover =
                        Takeover.of(
                                there,
                                PluginConfiguration.of(build.execution(), module, there.session()));
                if (!takeover.parameters().isEmpty() || !takeover.left().isEmpty()) {
                    modules.add(takeover);
                }
            }
        }
        if (!modules.isEmpty()) {
            lines(modules).forEach(build.notices()::info);
        }
    }

    static List<String> lines(List<Takeover> modules) {
        Set<String> taken = new LinkedHashSet<>();
        Set<String> similar = new LinkedHashSet<>();
        Set<String> without = new LinkedHashSet<>();
        for (Takeover module : modules) {
            if (module.sets("operators")) {
                taken.add("its default mutators (operators=pit)");
            }
            taken.addAll(module.taken());
            for (String name : module.left()) {
                String nearest = Nearest.TO.get(name);
                if (nearest == null) {
                    without.add(name);
                } else {
                    similar.add("%s (see %s)".formatted(name, nearest));
                }
            }
        }
        List<String> lines = new ArrayList<>();
        lines.add(
                "The pom configures PIT and not Mutastic. Any mutastic.* property wins; see docs/from-pit.md.");
        add(lines, "Taken from PIT", taken);
        add(lines, "Not taken", similar);
        add(lines, "No counterpart", without);
        return lines;
    }

    private static void add(List<String> lines, String heading, Set<String> names) {
        if (!names.isEmpty()) {
            lines.add("  %s: %s.".formatted(heading, String.join(", ", names)));
        }
    }

    /** Where to look for the effect of a setting that cannot be carried over as it is. */
    private static final class Nearest {
        static final Map<String, String> TO =
                Map.ofEntries(
                        Map.entry("mutators", "mutastic.operators"),
                        Map.entry("outputFormats", "mutastic.reports"),
                        Map.entry("timeoutFactor", "mutastic.timeoutFactor"),
                        Map.entry("timeoutConstant", "mutastic.timeoutFactor"),
                        Map.entry("fullMutationMatrix", "mutastic.killMatrix"),
                        Map.entry("crossModule", "mutastic.testsFrom"),
                        Map.entry("withHistory", "mutastic.cache"),
                        Map.entry("historyInputFile", "mutastic.cache"),
                        Map.entry("historyOutputFile", "mutastic.cache"),
                        Map.entry("includedGroups", "Surefire's groups"),
                        Map.entry("excludedGroups", "Surefire's excludedGroups"),
                        Map.entry("environmentVariables", "Surefire's environmentVariables"),
                        Map.entry("jvm", "Surefire's jvm"));
    }
}
