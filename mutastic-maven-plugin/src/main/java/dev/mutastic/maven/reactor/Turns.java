package dev.mutastic.maven.reactor;

import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.Shared;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.project.MavenProject;

/** Which modules are due to run in this build, and which of them have. */
public final class Turns {
    private final Map<String, Integer> left;

    /** The modules are taken from Maven's plans, since not every one binds the plugin. */
    public static Turns of(Build build) {
        return new Turns(Shared.of(build.session()).value("turns", () -> plan(build)));
    }

    /**
     * @param left how many runs each module that is due has yet to finish
     */
    Turns(Map<String, Integer> left) {
        this.left = left;
    }

    public boolean isDue(String module) {
        synchronized (left) {
            return left.containsKey(module);
        }
    }

    public int left(String module) {
        synchronized (left) {
            return left.getOrDefault(module, 0);
        }
    }

    /** True for exactly one call: that which ends the last run that was due. */
    public boolean finish(String module) {
        synchronized (left) {
            int runs = left(module);
            if (runs == 0) {
                return false;
            }
            left.put(module, runs - 1);
            return unfinished().isEmpty();
        }
    }

    /** In the order of the build. */
    public List<String> unfinished() {
        synchronized (left) {
            return left.keySet().stream().filter(module -> left(module) > 0).toList();
        }
    }

    private static Map<String, Integer> plan(Build build) {
        Map<String, Integer> due = new LinkedHashMap<>();
        for (MavenProject module : List.copyOf(build.session().getProjects())) {
            int runs = Modules.runsDue(build, module);
            if (runs > 0) {
                due.put(Modules.id(module), runs);
            }
        }
        return due;
    }
}
