package dev.mutastic.maven.build;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * The folders that a module's main sources can be in. Plugins tell Maven of theirs only as they
 * run, and a merge of shards runs none, so their conventions and their settings count too.
 */
public final class SourceFolders {
    /** What compilers, generators and build-helper-maven-plugin call their folders. */
    private static final Set<String> SETTINGS =
            Set.of(
                    "sources",
                    "sourceDirs",
                    "compileSourceRoots",
                    "generatedSourcesDirectory",
                    "outputDirectory");

    private SourceFolders() {}

    public static List<Path> of(MavenProject module) {
        Path base = module.getBasedir().toPath();
        return Stream.of(
                        module.getCompileSourceRoots().stream(),
                        module.getExecutionProject().getCompileSourceRoots().stream(),
                        Stream.of(
                                "src/main",
                                module.getBuild().getDirectory() + "/generated-sources"),
                        configured(module))
                .flatMap(folders -> folders)
                .flatMap(folder -> resolve(base, folder))
                .distinct()
                .toList();
    }

    private static Stream<String> configured(MavenProject module) {
        return module.getBuildPlugins().stream()
                .<ConfigurationContainer>flatMap(
                        plugin -> Stream.concat(Stream.of(plugin), plugin.getExecutions().stream()))
                .flatMap(part -> Stream.ofNullable((Xpp3Dom) part.getConfiguration()))
                .flatMap(configuration -> Stream.of(configuration.getChildren()))
                .filter(setting -> SETTINGS.contains(setting.getName()))
                .flatMap(
                        setting ->
                                Stream.concat(Stream.of(setting), Stream.of(setting.getChildren())))
                .flatMap(element -> Stream.ofNullable(element.getValue()))
                .filter(value -> !value.isBlank());
    }

    private static Stream<Path> resolve(Path base, String folder) {
        try {
            return Stream.of(base.resolve(folder).normalize());
        } catch (InvalidPathException notAFolder) {
            // Another plugin may give one of these names to a URL or a pattern.
            return Stream.empty();
        }
    }
}
