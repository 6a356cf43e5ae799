package dev.mutastic.maven.describe;

import dev.mutastic.core.review.ProjectMap;
import dev.mutastic.events.model.BuildTool;
import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Modules;
import dev.mutastic.maven.build.ProjectMaps;
import dev.mutastic.maven.build.QuietCompiler;
import dev.mutastic.maven.build.Shared;
import dev.mutastic.maven.reactor.PomThresholds;
import dev.mutastic.maven.settings.Commands;
import dev.mutastic.maven.settings.MavenWords;
import dev.mutastic.maven.settings.Parameters;
import dev.mutastic.session.project.Project;
import dev.mutastic.session.project.ProjectModule;
import dev.mutastic.session.project.SharedValues;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/** Maven's session, as seen from the module that a goal runs in. */
final class MavenBuild implements Project {
    private final Build build;
    private final ProjectModule current;
    private final Map<String, ProjectModule> described = new ConcurrentHashMap<>();

    MavenBuild(Build build) {
        this.build = build;
        this.current = MavenModule.current(build);
    }

    @Override
    public BuildTool tool() {
        return MavenWords.TOOL;
    }

    @Override
    public ProjectModule current() {
        return current;
    }

    @Override
    public ProjectModule top() {
        return describe(Modules.top(build.session()));
    }

    @Override
    public List<ProjectModule> modules() {
        return List.copyOf(build.session().getProjects()).stream().map(this::describe).toList();
    }

    @Override
    public List<ProjectModule> allModules() {
        return build.session().getAllProjects().stream().map(this::describe).toList();
    }

    @Override
    public ProjectMap map() {
        return ProjectMaps.of(build);
    }

    @Override
    public int threshold() {
        return PomThresholds.of(build, "threshold").shared();
    }

    @Override
    public Map<String, Integer> moduleThresholds() {
        return PomThresholds.of(build, "threshold").own();
    }

    @Override
    public int coveredThreshold() {
        return PomThresholds.of(build, "coveredThreshold").shared();
    }

    @Override
    public Map<String, Integer> moduleCoveredThresholds() {
        return PomThresholds.of(build, "coveredThreshold").own();
    }

    @Override
    public Instant started() {
        return build.session().getStartTime().toInstant();
    }

    @Override
    public Map<String, String> typedProperties() {
        Properties typed = build.session().getUserProperties();
        return typed.stringPropertyNames().stream()
                .collect(Collectors.toMap(name -> name, typed::getProperty));
    }

    @Override
    public List<String> variant() {
        return Stream.concat(
                        Stream.of(build.execution().getVersion()),
                        Commands.profiles(Parameters.quietly(build), build).stream())
                .toList();
    }

    @Override
    public SharedValues shared() {
        return Shared.of(build.session());
    }

    @Override
    public boolean isParallel() {
        return build.session().isParallel();
    }

    @Override
    public boolean isMerged() {
        return Modules.isReactor(build.session());
    }

    @Override
    public Runnable yieldCores() {
        return QuietCompiler.rest();
    }

    private ProjectModule describe(MavenProject module) {
        return described.computeIfAbsent(
                Modules.id(module), id -> MavenModule.other(build, module));
    }
}
