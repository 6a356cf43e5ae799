package dev.mutastic.maven.recompile;

import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.config.PluginConfiguration;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoExecution;
import org.codehaus.plexus.util.DirectoryScanner;

/** Tells the resources that are only copied from those that Maven filters, picks or moves. */
record ResourceCopies(List<Resource> resources, Path base, boolean usualPlugin) {
    static final String PLUGIN = "maven-resources-plugin";

    ResourceCopies(List<Resource> resources, Path base, List<MojoExecution> steps, Build build) {
        this(
                resources,
                base,
                steps.stream()
                        .filter(step -> step.getArtifactId().equals(PLUGIN))
                        .filter(step -> step.getGoal().matches("resources|testResources"))
                        .map(
                                step ->
                                        PluginConfiguration.of(
                                                step,
                                                build.compiledProject(),
                                                build.session().clone()))
                        .noneMatch(
                                pom ->
                                        pom.flag("skip", false)
                                                || !pom.objects("resources").isEmpty()));
    }

    List<Path> plain() {
        return resources.stream().filter(this::isPlain).map(this::folderOf).distinct().toList();
    }

    Stream<Path> others() {
        return resources.stream().filter(each -> !isPlain(each)).flatMap(this::inputsOf);
    }

    private boolean isPlain(Resource resource) {
        return usualPlugin
                && !resource.isFiltering()
                && resource.getTargetPath() == null
                && resource.getIncludes().isEmpty()
                && resource.getExcludes().isEmpty();
    }

    /** A pom may name the module's whole folder, only to pick a licence from it. */
    private Stream<Path> inputsOf(Resource resource) {
        Path folder = folderOf(resource);
        if (!base.startsWith(folder)
                || resource.getIncludes().isEmpty()
                || !Files.isDirectory(folder)) {
            return Stream.of(folder);
        }
        DirectoryScanner scan = new DirectoryScanner();
        scan.setBasedir(folder.toFile());
        scan.setIncludes(resource.getIncludes().toArray(String[]::new));
        scan.setExcludes(resource.getExcludes().toArray(String[]::new));
        scan.scan();
        return Stream.of(scan.getIncludedFiles()).map(folder::resolve);
    }

    private Path folderOf(Resource resource) {
        return base.resolve(resource.getDirectory()).normalize();
    }
}
