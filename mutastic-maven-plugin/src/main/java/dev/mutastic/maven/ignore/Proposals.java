package dev.mutastic.maven.ignore;

import dev.mutastic.aggregator.store.Sources;
import dev.mutastic.core.mutants.ignore.Ignores;
import dev.mutastic.core.mutants.ignore.SourceLines;
import dev.mutastic.events.MutantResult;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Layouts;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.ProjectRoot;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.maven.project.MavenProject;

/** The missed mutants that wait for a person to accept their ignore. */
public final class Proposals {
    private Proposals() {}

    /** Tells the mutants that have a proposal which is not stale. */
    public static Predicate<MutantResult> waiting(Build build, Sources sources) {
        Ignores ignores = Ignores.read(ProjectRoot.of(build));
        if (ignores.entries().isEmpty()) {
            return mutant -> false;
        }
        Map<String, SourceLines> byModule = new HashMap<>();
        for (MavenProject project : build.session().getProjects()) {
            byModule.put(
                    Modules.id(project),
                    new SourceLines(sources.baseDirectory(), Layouts.encoding(project)));
        }
        return mutant -> {
            SourceLines lines = byModule.get(mutant.get(MutantResult.MODULE));
            return lines != null
                    && sources.has(mutant.location().file())
                    && ignores.proposes(mutant, lines);
        };
    }
}
