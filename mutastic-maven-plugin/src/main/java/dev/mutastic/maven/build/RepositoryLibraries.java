package dev.mutastic.maven.build;

import dev.mutastic.events.model.SetupException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.model.Dependency;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Fetches libraries from the module's repositories and plugin repositories. */
public final class RepositoryLibraries implements Libraries {
    private final Build build;
    private final RepositorySystemSession session;
    private final List<RemoteRepository> remotes;

    public RepositoryLibraries(Build build) {
        this.build = build;
        this.session = build.session().getRepositorySession();
        this.remotes =
                Stream.concat(
                                build.project().getRemoteProjectRepositories().stream(),
                                build.project().getRemotePluginRepositories().stream())
                        .distinct()
                        .toList();
    }

    @Override
    public Library jar(String key, String version) {
        var request = new ArtifactRequest(new DefaultArtifact(key + ":" + version), remotes, null);
        try {
            return library(build.repositories().resolveArtifact(session, request).getArtifact());
        } catch (ArtifactResolutionException e) {
            throw unavailable(key + ":" + version, e);
        }
    }

    @Override
    public List<Library> withDependencies(List<Dependency> dependencies) {
        return withDependencies(dependencies, "a dependency of Surefire");
    }

    /** {@code what} names them in an error. */
    public List<Library> withDependencies(List<Dependency> dependencies, String what) {
        if (dependencies.isEmpty()) {
            return List.of();
        }
        var collect = new CollectRequest().setRepositories(remotes);
        for (Dependency dependency : dependencies) {
            collect.addDependency(
                    RepositoryUtils.toDependency(dependency, session.getArtifactTypeRegistry()));
        }
        try {
            return build
                    .repositories()
                    .resolveDependencies(session, new DependencyRequest(collect, null))
                    .getArtifactResults()
                    .stream()
                    .map(result -> result.getArtifact())
                    .filter(artifact -> artifact.getExtension().equals("jar"))
                    .map(RepositoryLibraries::library)
                    .toList();
        } catch (DependencyResolutionException e) {
            throw unavailable(what, e);
        }
    }

    private static Library library(Artifact artifact) {
        return new Library(
                artifact.getGroupId(),
                artifact.getArtifactId(),
                artifact.getBaseVersion(),
                artifact.getFile().toPath());
    }

    private static SetupException unavailable(String what, Exception cause) {
        return new SetupException(
                "Cannot get %s, which is needed to run the tests: %s\nRun once without -o, or make it available in your repository."
                        .formatted(what, cause.getMessage()),
                cause);
    }
}
