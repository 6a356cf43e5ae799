package dev.mutastic.maven.build;

import dev.mutastic.events.model.Notices;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;

/**
 * One of our goals running on one module, with the parts of Maven that it works with.
 *
 * @param project the module, with its dependencies resolved for tests
 */
public record Build(
        MavenSession session,
        MavenProject project,
        MojoExecution execution,
        LifecycleExecutor lifecycle,
        RepositorySystem repositories,
        ProjectDependenciesResolver dependencies,
        ToolchainManager toolchains,
        MavenPluginManager plugins,
        Notices notices) {

    /** Our plugin as the pom declares it. That of a typed goal lacks the pom's executions. */
    public Plugin declaredPlugin() {
        Plugin declared = project.getPlugin(execution.getPlugin().getKey());
        return declared == null ? execution.getPlugin() : declared;
    }

    /** The module with the properties and source roots that compiling it added. */
    public MavenProject compiledProject() {
        return project.getExecutionProject();
    }

    /** The same goal looking at a module, whichever one Maven has gone on to. */
    public Build in(MavenProject module) {
        MavenSession there = session.clone();
        there.setCurrentProject(module);
        return with(there, module, execution, notices);
    }

    /** The same, with each warning only in the debug output. */
    public Build withoutWarnings() {
        return with(
                session,
                project,
                execution,
                Notices.of(notices::info, notices::debug, notices::debug));
    }

    Build as(MojoExecution other) {
        return with(session, project, other, notices);
    }

    private Build with(
            MavenSession session, MavenProject project, MojoExecution execution, Notices notices) {
        return new Build(
                session,
                project,
                execution,
                lifecycle,
                repositories,
                dependencies,
                toolchains,
                plugins,
                notices);
    }
}
