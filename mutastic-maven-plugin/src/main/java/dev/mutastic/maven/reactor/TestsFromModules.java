package dev.mutastic.maven.reactor;

import dev.mutastic.core.project.TestSetup;
import dev.mutastic.events.model.Nearest;
import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.ProjectRoot;
import dev.mutastic.maven.build.TestClassPath;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.maven.surefire.TestSetups;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/** The modules whose tests also run against this module's mutants: {@code testsFrom}. */
public record TestsFromModules(Build build, List<MavenProject> modules) {
    private static final String DEPENDENTS = "dependents";

    /**
     * A named module that does not use this one is passed over, so a parent may name it for all.
     */
    public static TestsFromModules of(Build build, Parameters parameters) {
        List<String> names = parameters.list("testsFrom");
        if (names.isEmpty()) {
            return new TestsFromModules(build, List.of());
        }
        List<MavenProject> all = build.session().getAllProjects();
        if (all.size() == 1
                && !ProjectRoot.of(build)
                        .equals(
                                build.project()
                                        .getBasedir()
                                        .toPath()
                                        .toAbsolutePath()
                                        .normalize())) {
            throw outsideTheBuild(build, String.join(", ", names));
        }
        Path top = Modules.top(build.session()).getBasedir().toPath();
        List<MavenProject> chosen = select(names, build.project(), all, top);
        for (MavenProject module : chosen) {
            if (!build.session().getProjects().contains(module)) {
                throw outsideTheBuild(build, module.getArtifactId());
            }
        }
        return new TestsFromModules(build, chosen);
    }

    static List<MavenProject> select(
            List<String> names, MavenProject module, List<MavenProject> all, Path top) {
        List<String> known =
                Stream.concat(
                                Stream.of(DEPENDENTS),
                                all.stream().flatMap(other -> namesOf(other, top).stream()))
                        .toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new SetupException(
                        "mutastic.testsFrom names \"%s\", which is no module of this project.%s\nName a module by its artifactId or its folder, or use dependents."
                                .formatted(name, Nearest.hint(name, known)));
            }
        }
        return dependents(module, all).stream()
                .filter(
                        other ->
                                names.contains(DEPENDENTS)
                                        || namesOf(other, top).stream().anyMatch(names::contains))
                .toList();
    }

    /** Directly or through other modules, in the order of {@code all}. */
    public static List<MavenProject> dependents(MavenProject module, List<MavenProject> all) {
        Set<String> reached = new HashSet<>(Set.of(Modules.id(module)));
        for (boolean grew = true; grew; ) {
            grew = false;
            for (MavenProject other : all) {
                if (other.getDependencies().stream()
                        .anyMatch(
                                used ->
                                        reached.contains(
                                                used.getGroupId() + ":" + used.getArtifactId()))) {
                    grew |= reached.add(Modules.id(other));
                }
            }
        }
        return all.stream()
                .filter(other -> !other.equals(module) && reached.contains(Modules.id(other)))
                .toList();
    }

    /** For a module that has no tests: where some may be found. */
    public Optional<String> hint() {
        List<MavenProject> users = dependents(build.project(), build.session().getAllProjects());
        if (!modules.isEmpty()
                || users.isEmpty()
                || !Files.isDirectory(Path.of(build.project().getBuild().getOutputDirectory()))) {
            return Optional.empty();
        }
        return Optional.of(
                "%s has no tests of its own, but is used by %s.\nTo let the tests there catch its mutants, add -Dmutastic.testsFrom=dependents."
                        .formatted(
                                build.project().getArtifactId(),
                                users.stream()
                                        .map(MavenProject::getArtifactId)
                                        .collect(Collectors.joining(", "))));
    }

    /** Those whose tests have this module's classes on their class path, compiled and resolved. */
    public List<Build> builds() {
        Path classes = Path.of(build.project().getBuild().getOutputDirectory());
        return modules.stream()
                .map(module -> TestClassPath.resolve(Modules.runIn(build, module)))
                .filter(there -> rootsToRenew(there).contains(classes))
                .toList();
    }

    /** Their executions of Surefire, each as it runs in its own module. */
    public List<TestSetup> testSetups(
            List<String> jvmArguments, Function<Build, List<MojoExecution>> executions) {
        List<TestSetup> setups = new ArrayList<>();
        for (Build there : builds()) {
            List<Path> between = rootsToRenew(there);
            String module = there.project().getArtifactId();
            new TestSetups(there, jvmArguments)
                    .read(executions.apply(there))
                    .forEach(setup -> setups.add(setup.lentBy(module, between)));
        }
        return setups;
    }

    /** A class that is not loaded afresh with this module's would stay linked to their old copy. */
    private List<Path> rootsToRenew(Build there) {
        Set<String> ids = new HashSet<>(Set.of(Modules.id(build.project())));
        dependents(build.project(), build.session().getAllProjects())
                .forEach(module -> ids.add(Modules.id(module)));
        return there.project().getArtifacts().stream()
                .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                .filter(
                        artifact ->
                                ids.contains(
                                        artifact.getGroupId() + ":" + artifact.getArtifactId()))
                .map(Artifact::getFile)
                .map(File::toPath)
                .toList();
    }

    private static List<String> namesOf(MavenProject module, Path top) {
        return List.of(
                module.getArtifactId(),
                ":" + module.getArtifactId(),
                Modules.id(module),
                top.relativize(module.getBasedir().toPath())
                        .toString()
                        .replace(File.separatorChar, '/'));
    }

    private static SetupException outsideTheBuild(Build build, String module) {
        return new SetupException(
                """
                %s takes tests from %s (mutastic.testsFrom), which this build leaves out.
                Start Maven at the project's root, and add -amd to any -pl.
                To use the module's own tests alone, add -Dmutastic.testsFrom= with no value."""
                        .formatted(build.project().getArtifactId(), module));
    }
}
