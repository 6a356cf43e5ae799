package dev.mutastic.maven.build;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.project.MavenProject;

/** Lets a goal that runs in one module look at the others. */
public final class Modules {
    private static final String RUN = "run";

    private static final Pattern PHASE = Pattern.compile("(before:|after:)?[^:]+");

    private Modules() {}

    public static String id(MavenProject module) {
        return module.getGroupId() + ":" + module.getArtifactId();
    }

    /** A pom has code only if it has sources and binds a compiler to them. */
    public static boolean hasCode(MavenProject module) {
        if (!module.getPackaging().equals("pom")) {
            return true;
        }
        Path base = module.getBasedir().toPath();
        return Stream.of(module.getBuild().getSourceDirectory(), "src/main/kotlin")
                        .map(base::resolve)
                        .anyMatch(Files::isDirectory)
                && module.getBuildPlugins().stream()
                        .flatMap(plugin -> plugin.getExecutions().stream())
                        .anyMatch(execution -> execution.getGoals().contains("compile"));
    }

    /** The project that Maven was started on, even if {@code -pl} or {@code -rf} leaves it out. */
    public static MavenProject top(MavenSession session) {
        File pom = session.getRequest().getPom();
        return session.getAllProjects().stream()
                .filter(project -> pom != null && normal(pom).equals(normal(project.getFile())))
                .findFirst()
                .orElseGet(session::getTopLevelProject);
    }

    /** Whether results are merged: the build is more than its top project. */
    public static boolean isReactor(MavenSession session) {
        return session.getProjects().size() > 1 || !session.getProjects().contains(top(session));
    }

    /** The {@code run} goal as if it were typed for that module, with its pom's settings. */
    public static Build runIn(Build build, MavenProject module) {
        return goalIn(build, module, RUN);
    }

    /** The same for any of our goals. */
    public static Build goalIn(Build build, MavenProject module, String goal) {
        PluginDescriptor plugin = build.execution().getMojoDescriptor().getPluginDescriptor();
        String id =
                build.execution().getSource() == MojoExecution.Source.CLI
                        ? build.execution().getExecutionId()
                        : "default-cli";
        Build there = build.in(module);
        MojoExecution planned =
                TestLifecycle.plan(there, true, plugin.getId() + ":" + goal + "@" + id).get(0);
        // Only the descriptor of a goal that has started lists the plugin's own jars.
        MojoExecution run = new MojoExecution(plugin.getMojo(goal), id, MojoExecution.Source.CLI);
        run.setConfiguration(planned.getConfiguration());
        return there.as(run);
    }

    /** How many times this build's goals and phases reach {@code run} in that module. */
    public static int runsDue(Build build, MavenProject module) {
        PluginDescriptor plugin = build.execution().getMojoDescriptor().getPluginDescriptor();
        // Typed goals are not planned: their prefixes may resolve in the top project alone.
        Pattern typed =
                Pattern.compile(
                        "(%s|%s)(:[^:]+)?:%s(@.*)?"
                                .formatted(
                                        Pattern.quote(plugin.getGoalPrefix()),
                                        Pattern.quote(plugin.getPluginLookupKey()),
                                        RUN));
        List<String> goals = goals(build.session());
        String[] phases = goals.stream().filter(PHASE.asMatchPredicate()).toArray(String[]::new);
        long bound =
                TestLifecycle.plan(build.in(module), false, phases).stream()
                        .filter(
                                step ->
                                        step.getPlugin()
                                                .getKey()
                                                .equals(plugin.getPluginLookupKey()))
                        .filter(step -> step.getGoal().equals(RUN))
                        .count();
        return (int) (bound + goals.stream().filter(typed.asMatchPredicate()).count());
    }

    /** Whether the module's pom has {@code run} in its lifecycle. */
    public static boolean bindsRun(Build module) {
        return module.declaredPlugin().getExecutions().stream()
                .anyMatch(
                        execution ->
                                execution.getGoals().contains(RUN)
                                        && !"none".equals(execution.getPhase()));
    }

    /** Those that were typed, or else the pom's {@code defaultGoal}. */
    public static List<String> goals(MavenSession session) {
        String byDefault = session.getTopLevelProject().getDefaultGoal();
        return session.getGoals().isEmpty() && byDefault != null
                ? List.of(byDefault.strip().split("\\s+"))
                : session.getGoals();
    }

    private static Path normal(File file) {
        return file.toPath().toAbsolutePath().normalize();
    }
}
