package dev.mutastic.maven.recompile;

import dev.mutastic.core.project.ModuleLayout;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * The steps before the tests that are neither javac nor a copy of resources. A step that is not
 * known is taken to do all that it can in its phase.
 */
record OtherSteps(List<MojoExecution> steps, ModuleLayout layout, MavenProject project) {
    /** As {@code artifactId:goal}. These only check, set properties or write a manifest. */
    private static final Pattern HARMLESS =
            Pattern.compile(
                    "maven-(compiler|enforcer|checkstyle|pmd|toolchains)-plugin:.*"
                            + "|maven-resources-plugin:(resources|testResources)"
                            + "|(build-helper|buildnumber|flatten|animal-sniffer|git-commit-id)-maven-plugin:.*"
                            + "|git-commit-id-plugin:.*|maven-remote-resources-plugin:process"
                            + "|(apache-rat-plugin|forbiddenapis|(spotless|spotbugs|license)-maven-plugin):(check|testCheck)"
                            + "|spring-javaformat-maven-plugin:validate|jacoco-maven-plugin:prepare-agent.*"
                            + "|maven-bundle-plugin:manifest|maven-dependency-plugin:properties");

    private static final Set<String> BEFORE_CLASSES =
            Set.of(
                    "validate",
                    "initialize",
                    "generate-sources",
                    "process-sources",
                    "generate-resources",
                    "process-resources");

    /**
     * Why an edit to a Java source may change more than javac would.
     *
     * @param sources the roots of the sources in question
     */
    Optional<String> changeClasses(List<Path> sources) {
        // Sources that are generated from no other file may well come from the Java ones.
        boolean fromJava =
                sources.stream()
                                .filter(root -> root.startsWith(layout.buildDirectory()))
                                .anyMatch(root -> childrenOf(root).findAny().isPresent())
                        && inputs().isEmpty();
        return unknown()
                .filter(
                        step ->
                                fromJava
                                        || !BEFORE_CLASSES.contains(step.getLifecyclePhase())
                                        || step.getGoal()
                                                .toLowerCase(Locale.ROOT)
                                                .matches("(test-?)?compile(tests)?|kapt"))
                .findFirst()
                .map(step -> "the build runs " + nameOf(step));
    }

    /** What the pom gives to unknown steps, and the folders of other languages by convention. */
    List<Path> inputs() {
        if (unknown().findAny().isEmpty()) {
            return List.of();
        }
        Path base = layout.baseDirectory();
        List<Path> usual =
                Stream.of(
                                layout.sourceRoots().stream(),
                                layout.testSourceRoots().stream(),
                                Stream.concat(
                                                project.getResources().stream(),
                                                project.getTestResources().stream())
                                        .map(Resource::getDirectory)
                                        .map(base::resolve))
                        .flatMap(folders -> folders)
                        .toList();
        Stream<Path> byConvention =
                Stream.of("src/main", "src/test")
                        .flatMap(parent -> childrenOf(base.resolve(parent)))
                        .filter(child -> usual.stream().noneMatch(root -> root.startsWith(child)));
        Stream<Path> named =
                unknown()
                        .flatMap(step -> Stream.ofNullable(step.getConfiguration()))
                        .flatMap(OtherSteps::valuesIn)
                        .flatMap(value -> existing(base, value))
                        .filter(path -> path.startsWith(layout.projectDirectory()))
                        .filter(path -> !base.startsWith(path))
                        .filter(path -> !path.startsWith(layout.buildDirectory()));
        return Stream.concat(byConvention, named).distinct().toList();
    }

    private Stream<MojoExecution> unknown() {
        return steps.stream().filter(step -> !HARMLESS.matcher(nameOf(step)).matches());
    }

    private static String nameOf(MojoExecution step) {
        return step.getArtifactId() + ":" + step.getGoal();
    }

    /** Ant's tasks name their files in attributes. */
    private static Stream<String> valuesIn(Xpp3Dom element) {
        return Stream.of(
                        Stream.ofNullable(element.getValue()),
                        Stream.of(element.getAttributeNames()).map(element::getAttribute),
                        Stream.of(element.getChildren()).flatMap(OtherSteps::valuesIn))
                .flatMap(values -> values);
    }

    /** A default is still an expression here. */
    private static Stream<Path> existing(Path base, String value) {
        try {
            return Stream.of(base.resolve(value.replaceFirst("^\\$\\{(project\\.)?basedir}/", "")))
                    .map(Path::normalize)
                    .filter(Files::exists);
        } catch (InvalidPathException noPath) {
            return Stream.empty();
        }
    }

    private static Stream<Path> childrenOf(Path folder) {
        return Stream.ofNullable(folder.toFile().listFiles()).flatMap(Stream::of).map(File::toPath);
    }
}
