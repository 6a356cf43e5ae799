package dev.mutastic.maven.reactor;

import dev.mutastic.aggregator.MergedRun;
import dev.mutastic.aggregator.ModuleRun;
import dev.mutastic.aggregator.Reports;
import dev.mutastic.aggregator.history.StoredRuns;
import dev.mutastic.aggregator.merge.ReactorModule;
import dev.mutastic.aggregator.store.RunRecorder;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Layouts;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.ProjectRoot;
import dev.mutastic.maven.build.SourceFolders;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.project.MavenProject;

/** Where a build's results go. */
public final class ResultFolders {
    private ResultFolders() {}

    public static ReactorModule of(Build build, MavenProject module) {
        Path target = Path.of(module.getBuild().getDirectory());
        boolean holdsMerged =
                Modules.isReactor(build.session()) && module.equals(Modules.top(build.session()));
        return new ReactorModule(
                Modules.id(module),
                module.getBasedir().toPath(),
                holdsMerged ? target.resolve("own-module") : target,
                Layouts.encoding(module),
                () -> SourceFolders.of(module));
    }

    public static ModuleRun run(Build build, MavenProject module, Reports reports) {
        ReactorModule place = of(build, module);
        return new ModuleRun(
                place.baseDirectory(),
                place.buildDirectory(),
                place.sourceEncoding(),
                place.sourceFolders(),
                new StoredRuns(ProjectRoot.of(build.in(module)), build.notices()),
                reports);
    }

    public static MergedRun merged(Build build, List<MavenProject> modules) {
        MavenProject top = Modules.top(build.session());
        return new MergedRun(
                top.getArtifactId(),
                Modules.isReactor(build.session())
                        ? ProjectRoot.of(build.in(top))
                        : top.getBasedir().toPath(),
                Path.of(top.getBuild().getDirectory()),
                modules.stream().map(module -> of(build, module)).toList(),
                !Modules.isWhole(build.session()),
                Reports.parse(
                        Gates.deciding(build, "reports", "all").list("reports"),
                        Gates.deciding(build, "telemetry", "false").flag("telemetry")));
    }

    public static Path events(Path buildDirectory) {
        return buildDirectory.resolve("mutastic").resolve(RunRecorder.FILE_NAME);
    }
}
