package dev.mutastic.maven.build;

import dev.mutastic.core.incremental.FilePaths;
import dev.mutastic.core.review.ProjectMap;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Describes the folders of a whole build to the core, before anything is compiled. */
public final class ProjectMaps {
    private static final ProjectMap.BuildFiles FILES =
            new ProjectMap.BuildFiles(
                    "pom.xml",
                    "target",
                    ".mvn",
                    Pattern.compile("mvnw(\\.cmd)?|.*\\.gradle(\\.kts)?"));

    private ProjectMaps() {}

    public static ProjectMap of(Build build) {
        List<MavenProject> built = build.session().getProjects();
        return new ProjectMap(
                FilePaths.real(ProjectRoot.of(build.in(Modules.top(build.session())))),
                build.session().getAllProjects().stream()
                        .map(module -> describe(module, built.contains(module)))
                        .toList(),
                FILES);
    }

    private static ProjectMap.Module describe(MavenProject module, boolean built) {
        Path base = module.getBasedir().toPath();
        Function<Stream<String>, List<Path>> folders =
                names -> names.map(base::resolve).map(FilePaths::real).distinct().toList();
        Stream<String> sources =
                roots(module, module.getCompileSourceRoots(), "main", "compile", "add-source");
        Stream<String> tests =
                roots(
                        module,
                        module.getTestCompileSourceRoots(),
                        "test",
                        "test-compile",
                        "add-test-source");
        return new ProjectMap.Module(
                Modules.id(module),
                built,
                FilePaths.real(base),
                FilePaths.real(base.resolve(module.getBuild().getDirectory())),
                folders.apply(sources),
                folders.apply(tests),
                folders.apply(module.getResources().stream().map(Resource::getDirectory)),
                folders.apply(module.getTestResources().stream().map(Resource::getDirectory)));
    }

    /** Kotlin's plugin and the build helper tell Maven of their folders later, or never. */
    private static Stream<String> roots(
            MavenProject module, List<String> declared, String scope, String... goals) {
        Stream<String> added =
                module.getBuildPlugins().stream()
                        .filter(
                                plugin ->
                                        plugin.getArtifactId()
                                                .matches("(kotlin|build-helper)-maven-plugin"))
                        .flatMap(plugin -> plugin.getExecutions().stream())
                        .filter(step -> Stream.of(goals).anyMatch(step.getGoals()::contains))
                        .flatMap(step -> Stream.ofNullable((Xpp3Dom) step.getConfiguration()))
                        .flatMap(settings -> Stream.of(settings.getChildren()))
                        .filter(list -> list.getName().matches("sources|sourceDirs"))
                        .flatMap(list -> Stream.of(list.getChildren()))
                        .flatMap(folder -> Stream.ofNullable(folder.getValue()));
        return Stream.of(declared.stream(), added, Stream.of("src/" + scope + "/kotlin"))
                .flatMap(folders -> folders);
    }
}
