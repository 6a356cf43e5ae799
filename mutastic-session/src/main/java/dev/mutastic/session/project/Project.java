package dev.mutastic.session.project;

import dev.mutastic.core.review.ProjectMap;
import dev.mutastic.events.model.BuildTool;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A build, as its front end describes it. The session asks again in each call. */
public interface Project {
    BuildTool tool();

    /** The module in which the command was given, with the settings of that command. */
    ProjectModule current();

    /** The module that the build was started on, even if the build leaves it out. */
    ProjectModule top();

    /** Those in this build, each after the ones that it uses. */
    List<ProjectModule> modules();

    /** Also those that this build leaves out. */
    List<ProjectModule> allModules();

    /** The folders of every module, told without compiling. */
    ProjectMap map();

    /** The score that the modules of a merged run must reach together. */
    int threshold();

    /** The scores that single modules of a merged run must reach, by their ids. */
    Map<String, Integer> moduleThresholds();

    /** The same as {@link #threshold}, for the covered score. */
    default int coveredThreshold() {
        return top().settings().wholeNumber("coveredThreshold", 0, 100).orElse(0);
    }

    /** The same as {@link #moduleThresholds}, for the covered score. */
    default Map<String, Integer> moduleCoveredThresholds() {
        return Map.of();
    }

    /** What a budget counts from. By default, when this build was first asked. */
    default Instant started() {
        return shared().value("started", Instant::now);
    }

    /** The properties on the command line, by their full names. Any may reach the tests. */
    Map<String, String> typedProperties();

    /** What else chooses how things are built, such as profiles, and the version of Mutastic. */
    List<String> variant();

    /** The same for every session of one build, and new for the next build. */
    SharedValues shared();

    /** Whether several sessions run modules of this build side by side. */
    default boolean isParallel() {
        return false;
    }

    /** Is called when workers take every core. What it gives is called when they have ended. */
    default Runnable yieldCores() {
        return () -> {};
    }

    /** Whether results are merged: the build is more than its top module. */
    default boolean isMerged() {
        return modules().size() > 1
                || modules().stream().noneMatch(module -> module.id().equals(top().id()));
    }

    /** Whether the build leaves out no module that has code. */
    default boolean isWhole() {
        Set<String> built = modules().stream().map(ProjectModule::id).collect(Collectors.toSet());
        return allModules().stream()
                .allMatch(module -> built.contains(module.id()) || !module.hasCode());
    }
}
