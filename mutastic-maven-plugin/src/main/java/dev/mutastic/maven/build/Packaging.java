package dev.mutastic.maven.build;

import dev.mutastic.events.model.SetupException;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.project.MavenProject;

/** Builds the jar that integration tests may start, as {@code mvn verify} does before them. */
public final class Packaging {
    private static final Set<String> PHASES = Set.of("prepare-package", "package");
    private static final Set<String> TEST_RUNNERS =
            Set.of("maven-surefire-plugin", "maven-failsafe-plugin");
    private static final String PACKAGED = Packaging.class.getName();

    private Packaging() {}

    /**
     * Packages the module and those that it may bundle, unless this build has. Maven is left with
     * no record of that, so that a later {@code package} phase goes as usual.
     */
    public static synchronized void ensure(Build build) {
        MavenSession session = build.session();
        List<MavenProject> modules =
                new ArrayList<>(
                        session.getProjectDependencyGraph()
                                .getUpstreamProjects(build.project(), true));
        modules.add(build.project());
        Map<MavenProject, File> before = new HashMap<>();
        try {
            for (MavenProject module : session.getProjects()) {
                if (modules.contains(module)
                        && !module.hasLifecyclePhase("package")
                        && !module.getPackaging().equals("pom")) {
                    if (module.getContextValue(PACKAGED) == null) {
                        module.setContextValue(PACKAGED, pack(build.in(module)));
                    }
                    before.put(module, module.getArtifact().getFile());
                    module.getArtifact()
                            .setFile(((Artifact) module.getContextValue(PACKAGED)).getFile());
                }
            }
        } finally {
            before.forEach((module, file) -> module.getArtifact().setFile(file));
        }
    }

    private static Artifact pack(Build build) {
        new TestLifecycle(build).compile();
        String ours = build.execution().getArtifactId();
        List<MojoExecution> steps =
                TestLifecycle.plan(build, true, "package").stream()
                        .filter(step -> PHASES.contains(step.getLifecyclePhase()))
                        .filter(
                                step ->
                                        !TEST_RUNNERS.contains(step.getArtifactId())
                                                && !step.getArtifactId().equals(ours))
                        .toList();
        steps.forEach(step -> step.setLifecyclePhase(null));
        // A fork starts from the session's module, and this one needs what compiling has set.
        MavenProject compiled = build.compiledProject().clone();
        MavenSession session = build.session().clone();
        List<MavenProject> modules = new ArrayList<>(session.getProjects());
        modules.set(modules.indexOf(compiled), compiled);
        session.setProjects(modules);
        session.setCurrentProject(compiled);
        MojoDescriptor forking = build.execution().getMojoDescriptor().clone();
        forking.setExecutePhase("package");
        MojoExecution fork = new MojoExecution(forking, build.execution().getExecutionId());
        fork.setForkedExecutions(Modules.id(compiled) + ":" + compiled.getVersion(), steps);
        try {
            build.lifecycle().executeForkedExecutions(fork, session);
            return compiled.getExecutionProject().getArtifact();
        } catch (LifecycleExecutionException e) {
            throw new SetupException(
                    "Cannot package %s for the integration tests: %s\nMake mvn package pass, then try again."
                            .formatted(compiled.getArtifactId(), e.getMessage()),
                    e);
        }
    }
}
