package dev.mutastic.maven.recompile;

import dev.mutastic.core.project.ModuleLayout;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoExecution;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * A module's steps before its tests that neither compile nor copy resources. One that is not known
 * is taken to do all that it can in its phase.
 */
public record OtherSteps(List<MojoExecution> steps, ModuleLayout layout) {
    /**
     * As {@code artifactId:goal}. The rest of these only check, set properties or write a manifest.
     */
    private static final Pattern KNOWN =
            Pattern.compile(
                    "(maven-compiler|kotlin-maven)-plugin:.*|maven-resources-plugin:(resources|testResources)"
                            + "|maven-(enforcer|checkstyle|pmd)-plugin:.*|.*:(check|testCheck|validate)"
                            + "|(build-helper|buildnumber|flatten)-maven-plugin:.*"
                            + "|jacoco-maven-plugin:prepare-agent.*|maven-bundle-plugin:manifest"
                            + "|maven-dependency-plugin:properties");

    private static final Set<String> WITH_CLASSES =
            Set.of("compile", "process-classes", "test-compile", "process-test-classes");

    /**
     * Names one that may rewrite classes. That it leaves today's as they are says nothing of an
     * edit, which may add the annotation that it looks for.
     */
    public Optional<String> rewriter() {
        return unknown()
                .filter(step -> WITH_CLASSES.contains(String.valueOf(step.getLifecyclePhase())))
                .map(OtherSteps::nameOf)
                .findFirst();
    }

    /** The project's files that their settings name, such as a generator's schema. */
    public Stream<Path> inputs() {
        Path base = layout.baseDirectory();
        return unknown()
                .flatMap(step -> Stream.ofNullable(step.getConfiguration()))
                .flatMap(OtherSteps::valuesIn)
                .flatMap(value -> existing(base, value))
                .filter(
                        path ->
                                path.startsWith(layout.projectDirectory())
                                        && !base.startsWith(path))
                .filter(path -> !path.startsWith(layout.buildDirectory()))
                .distinct();
    }

    private Stream<MojoExecution> unknown() {
        return steps.stream().filter(step -> !KNOWN.matcher(nameOf(step)).matches());
    }

    private static String nameOf(MojoExecution step) {
        return step.getArtifactId() + ":" + step.getGoal();
    }

    /** Ant's tasks name their files in attributes, and a default is one too. */
    private static Stream<String> valuesIn(Xpp3Dom element) {
        return Stream.of(
                        Stream.ofNullable(element.getValue()),
                        Stream.of(element.getAttributeNames()).map(element::getAttribute),
                        Stream.of(element.getChildren()).flatMap(OtherSteps::valuesIn))
                .flatMap(values -> values);
    }

    private static Stream<Path> existing(Path base, String value) {
        try {
            return Stream.of(base.resolve(value.replaceFirst("^\\$\\{(project\\.)?basedir}/", "")))
                    .map(Path::normalize)
                    .filter(Files::exists);
        } catch (InvalidPathException noPath) {
            return Stream.empty();
        }
    }
}
