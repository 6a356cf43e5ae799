package dev.mutastic.maven.reactor;

import dev.mutastic.aggregator.baseline.BaselineFile;
import dev.mutastic.aggregator.baseline.NewMissRule;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.Rule;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.ProjectRoot;
import dev.mutastic.maven.settings.Parameters;
import java.util.List;
import java.util.Optional;
import org.apache.maven.project.MavenProject;

/** What a build is judged by. */
public final class Gates {
    private Gates() {}

    public static Gate of(Build build) {
        Thresholds thresholds = Thresholds.of(build);
        return new Gate(thresholds.shared(), thresholds.own(), failOnNew(build));
    }

    /** The project has one baseline, so whichever pom asks for it does so for the whole build. */
    private static Optional<Rule> failOnNew(Build build) {
        boolean wanted =
                Modules.isReactor(build.session())
                        ? List.copyOf(build.session().getProjects()).stream()
                                .anyMatch(module -> parametersOf(build, module).flag("failOnNew"))
                        : Parameters.quietly(build).flag("failOnNew");
        return wanted
                ? Optional.of(new NewMissRule(new BaselineFile(ProjectRoot.of(build))))
                : Optional.empty();
    }

    /**
     * Where a parameter that holds for the whole build is read: in the top project, or, if that
     * leaves it at its default, in the first module with code.
     */
    public static Parameters deciding(Build build, String name, String byDefault) {
        Parameters top = parametersOf(build, Modules.top(build.session()));
        if (!top.list(name).stream().allMatch(byDefault::equals)) {
            return top;
        }
        return build.session().getProjects().stream()
                .filter(Modules::hasCode)
                .findFirst()
                .map(module -> parametersOf(build, module))
                .orElse(top);
    }

    private static Parameters parametersOf(Build build, MavenProject module) {
        return Parameters.quietly(Modules.runIn(build, module));
    }
}
