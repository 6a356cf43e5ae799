package dev.mutastic.session.job;

import dev.mutastic.aggregator.baseline.BaselineFile;
import dev.mutastic.aggregator.baseline.NewMissRule;
import dev.mutastic.aggregator.gate.Gate;
import dev.mutastic.aggregator.gate.Rule;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.project.ProjectModule;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a build is judged by. */
public final class Gates {
    private Gates() {}

    /**
     * @param module has the settings, unless results are merged
     */
    public static Gate of(Project project, ProjectModule module) {
        if (!project.isMerged()) {
            int threshold = module.settings().wholeNumber("threshold", 0, 100).orElse(0);
            int covered = module.settings().wholeNumber("coveredThreshold", 0, 100).orElse(0);
            return new Gate(
                    threshold,
                    Map.of(),
                    covered,
                    Map.of(),
                    failOnNew(List.of(module), module.root()));
        }
        return new Gate(
                project.threshold(),
                project.moduleThresholds(),
                project.coveredThreshold(),
                project.moduleCoveredThresholds(),
                failOnNew(project.modules(), module.root()));
    }

    public static Gate of(Project project) {
        return of(project, project.current());
    }

    /**
     * The project has one baseline, so whichever module asks for it does so for the whole build.
     */
    private static Optional<Rule> failOnNew(List<ProjectModule> modules, Path root) {
        return modules.stream().anyMatch(module -> module.settings().flag("failOnNew"))
                ? Optional.of(new NewMissRule(new BaselineFile(root)))
                : Optional.empty();
    }
}
