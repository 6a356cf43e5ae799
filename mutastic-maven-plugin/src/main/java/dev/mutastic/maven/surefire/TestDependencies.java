package dev.mutastic.maven.surefire;

import dev.mutastic.maven.build.Libraries;
import dev.mutastic.maven.build.Library;
import dev.mutastic.maven.config.PluginConfiguration;
import dev.mutastic.session.frontend.TypedText;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.resolver.filter.ArtifactFilter;
import org.apache.maven.artifact.resolver.filter.ScopeArtifactFilter;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Exclusion;
import org.apache.maven.shared.artifact.filter.PatternIncludesArtifactFilter;

/** Applies Surefire's class path settings to the module's dependencies. */
record TestDependencies(PluginConfiguration settings, Collection<Artifact> artifacts) {

    List<Library> onClassPath() {
        ArtifactFilter excludedScope =
                settings.text("classpathDependencyScopeExclude")
                        .<ArtifactFilter>map(ScopeArtifactFilter::new)
                        .orElse(artifact -> false);
        ArtifactFilter excluded = matching("classpathDependencyExcludes");
        return usable().filter(
                        artifact -> !excludedScope.include(artifact) && !excluded.include(artifact))
                .map(
                        artifact ->
                                new Library(
                                        artifact.getGroupId(),
                                        artifact.getArtifactId(),
                                        artifact.getBaseVersion(),
                                        artifact.getFile().toPath()))
                .toList();
    }

    /**
     * What follows the dependencies on the class path; {@code workingDirectory} anchors relative
     * paths.
     */
    List<Path> additions(Libraries libraries, Path workingDirectory) {
        Stream<Path> elements =
                settings.list("additionalClasspathElements").stream()
                        .flatMap(element -> TypedText.items(element).stream())
                        .map(workingDirectory::resolve);
        Stream<Path> dependencies =
                settings.objects("additionalClasspathDependencies").stream()
                        .flatMap(
                                element ->
                                        libraries
                                                .withDependencies(List.of(dependency(element)))
                                                .stream())
                        .map(Library::file);
        return Stream.concat(elements, dependencies).toList();
    }

    private Stream<Artifact> usable() {
        return artifacts.stream()
                .filter(
                        artifact ->
                                artifact.getArtifactHandler().isAddedToClasspath()
                                        && artifact.getFile() != null);
    }

    private ArtifactFilter matching(String setting) {
        List<String> patterns = settings.list(setting);
        return patterns.isEmpty() ? artifact -> false : new PatternIncludesArtifactFilter(patterns);
    }

    private static Dependency dependency(PluginConfiguration element) {
        Dependency dependency = new Dependency();
        element.text("groupId").ifPresent(dependency::setGroupId);
        element.text("artifactId").ifPresent(dependency::setArtifactId);
        element.text("version").ifPresent(dependency::setVersion);
        element.text("type").ifPresent(dependency::setType);
        element.text("classifier").ifPresent(dependency::setClassifier);
        for (PluginConfiguration excluded : element.objects("exclusions")) {
            Exclusion exclusion = new Exclusion();
            excluded.text("groupId").ifPresent(exclusion::setGroupId);
            excluded.text("artifactId").ifPresent(exclusion::setArtifactId);
            dependency.addExclusion(exclusion);
        }
        return dependency;
    }
}
