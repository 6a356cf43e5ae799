package dev.mutastic.maven.build;

import dev.mutastic.core.project.ModuleLayout;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Describes a Maven module's folders to the core. */
public final class Layouts {
    private static final Set<String> COMPILE_SCOPES = Set.of("compile", "provided", "system");

    private Layouts() {}

    public static ModuleLayout of(Build build) {
        MavenProject project = build.compiledProject();
        return new ModuleLayout(
                project.getGroupId() + ":" + project.getArtifactId(),
                project.getArtifactId(),
                ProjectRoot.of(build),
                project.getBasedir().toPath(),
                Path.of(project.getBuild().getDirectory()),
                List.of(Path.of(project.getBuild().getOutputDirectory())),
                List.of(Path.of(project.getBuild().getTestOutputDirectory())),
                roots(project, project.getCompileSourceRoots(), "src/main/kotlin"),
                roots(project, project.getTestCompileSourceRoots(), "src/test/kotlin"),
                encoding(project),
                build.project().getArtifacts().stream()
                        .filter(artifact -> COMPILE_SCOPES.contains(artifact.getScope()))
                        .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                        .map(Artifact::getFile)
                        .map(File::toPath)
                        .toList());
    }

    /** Kotlin's plugin compiles folders that it does not tell Maven about. */
    private static List<Path> roots(MavenProject project, List<String> declared, String kotlin) {
        Path base = project.getBasedir().toPath();
        Stream<Path> kotlinRoot = Stream.of(base.resolve(kotlin)).filter(Files::isDirectory);
        return Stream.concat(declared.stream().map(base::resolve), kotlinRoot).distinct().toList();
    }

    public static Charset encoding(MavenProject project) {
        Xpp3Dom compiler =
                project.getGoalConfiguration(
                        "org.apache.maven.plugins",
                        "maven-compiler-plugin",
                        "default-compile",
                        "compile");
        String name =
                Optional.ofNullable(compiler)
                        .map(configuration -> configuration.getChild("encoding"))
                        .map(Xpp3Dom::getValue)
                        .filter(value -> !value.contains("${"))
                        .orElse(
                                project.getProperties()
                                        .getProperty("project.build.sourceEncoding", ""));
        return name.isBlank() ? StandardCharsets.UTF_8 : Charset.forName(name.strip());
    }
}
