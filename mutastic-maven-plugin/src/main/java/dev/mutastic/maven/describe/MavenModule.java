package dev.mutastic.maven.describe;

import dev.mutastic.core.engine.request.CommandLine;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Layouts;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.ProjectRoot;
import dev.mutastic.maven.build.SourceFolders;
import dev.mutastic.maven.build.TestLifecycle;
import dev.mutastic.maven.reactor.TestsFromModules;
import dev.mutastic.maven.settings.Commands;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.session.project.ProjectModule;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * One of Maven's projects. What takes planning or resolving is worked out when it is first asked
 * for.
 */
final class MavenModule implements ProjectModule {
    private final Build place;
    private final boolean isCurrent;
    private @Nullable Build goal;
    private @Nullable Path root;

    private MavenModule(Build place, boolean isCurrent) {
        this.place = place;
        this.isCurrent = isCurrent;
    }

    /** With the settings of the goal that is running. For {@code run}, Maven has resolved it. */
    static MavenModule current(Build build) {
        return new MavenModule(build, true);
    }

    /** With the settings that {@code run} would have there. */
    static MavenModule other(Build build, MavenProject module) {
        return new MavenModule(build.in(module), false);
    }

    @Override
    public String id() {
        return Modules.id(place.project());
    }

    @Override
    public String name() {
        return place.project().getArtifactId();
    }

    @Override
    public synchronized Path root() {
        if (root == null) {
            root = ProjectRoot.of(place);
        }
        return root;
    }

    @Override
    public Path baseDirectory() {
        return place.project().getBasedir().toPath();
    }

    @Override
    public Path buildDirectory() {
        return Path.of(place.project().getBuild().getDirectory());
    }

    @Override
    public Charset sourceEncoding() {
        return Layouts.encoding(place.project());
    }

    @Override
    public List<Path> sourceFolders() {
        return SourceFolders.of(place.project());
    }

    @Override
    public boolean hasCode() {
        return Modules.hasCode(place.project());
    }

    @Override
    public boolean runsInBuild() {
        return Modules.bindsRun(place);
    }

    @Override
    public Set<String> upstream() {
        return ids(
                place
                        .session()
                        .getProjectDependencyGraph()
                        .getUpstreamProjects(place.project(), true)
                        .stream());
    }

    @Override
    public Set<String> downstream() {
        return ids(
                place
                        .session()
                        .getProjectDependencyGraph()
                        .getDownstreamProjects(place.project(), true)
                        .stream());
    }

    @Override
    public Set<String> parents() {
        return ids(
                Stream.iterate(
                        place.project().getParent(), Objects::nonNull, MavenProject::getParent));
    }

    @Override
    public Parameters settings() {
        return Parameters.quietly(goal());
    }

    @Override
    public CommandLine commands() {
        return Commands.of(settings(), goal());
    }

    @Override
    public CompiledMavenModule compile() {
        if (isCurrent && !settings().skipped()) {
            // A wrong name is refused before anything is compiled.
            TestsFromModules.of(place, settings());
        }
        TestLifecycle lifecycle = new TestLifecycle(goal());
        lifecycle.compile();
        return new CompiledMavenModule(goal(), lifecycle, isCurrent);
    }

    private synchronized Build goal() {
        if (goal == null) {
            goal = isCurrent ? place : Modules.runIn(place, place.project());
        }
        return goal;
    }

    private static Set<String> ids(Stream<MavenProject> modules) {
        return modules.map(Modules::id).collect(Collectors.toSet());
    }
}
