package dev.mutastic.maven.build;

import dev.mutastic.events.model.SetupException;
import java.io.File;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.graph.DependencyNode;

/** Resolves a module's dependencies outside its own turn, when Maven does not offer them. */
public final class TestClassPath {
    private TestClassPath() {}

    /**
     * Compiles the module unless this build has, and gives a copy of it that has its dependencies.
     * Those that the build made are folders of classes, as under {@code mvn test}, never jars.
     */
    public static Build resolve(Build build) {
        new TestLifecycle(build).compile();
        Set<Artifact> artifacts = new LinkedHashSet<>();
        RepositoryUtils.toArtifacts(
                artifacts,
                graph(build).getChildren(),
                List.of(build.project().getArtifact().getId()),
                null);
        for (Artifact artifact : artifacts) {
            folderOf(artifact, build).ifPresent(artifact::setFile);
        }
        MavenProject copy = build.project().clone();
        copy.setExecutionProject(build.compiledProject());
        copy.setArtifacts(artifacts);
        return build.in(copy);
    }

    private static DependencyNode graph(Build build) {
        try {
            return build.dependencies()
                    .resolve(
                            new DefaultDependencyResolutionRequest(
                                    build.project(), build.session().getRepositorySession()))
                    .getDependencyGraph();
        } catch (DependencyResolutionException e) {
            throw new SetupException(
                    "%s\nMake mvn test pass with the same modules; -am adds those that they need."
                            .formatted(e.getMessage()),
                    e);
        }
    }

    private static Optional<File> folderOf(Artifact artifact, Build build) {
        boolean tests = "tests".equals(artifact.getClassifier());
        if (!artifact.getArtifactHandler().isAddedToClasspath()
                || (artifact.hasClassifier() && !tests)) {
            return Optional.empty();
        }
        return build.session().getProjects().stream()
                .filter(
                        module ->
                                module.getGroupId().equals(artifact.getGroupId())
                                        && module.getArtifactId().equals(artifact.getArtifactId())
                                        && module.getVersion().equals(artifact.getBaseVersion()))
                .map(MavenProject::getBuild)
                .map(
                        folders ->
                                tests
                                        ? folders.getTestOutputDirectory()
                                        : folders.getOutputDirectory())
                .map(File::new)
                .filter(File::isDirectory)
                .findFirst();
    }
}
