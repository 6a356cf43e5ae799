package dev.mutastic.maven.build;

import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.project.CompileFailure;
import java.util.List;
import java.util.Optional;
import org.apache.maven.lifecycle.LifecycleExecutionException;
import org.apache.maven.plugin.AbstractMojoExecutionException;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.descriptor.MojoDescriptor;

/** The steps that {@code mvn test} takes in a module. */
public final class TestLifecycle {
    private static final String LAST_PHASE_BEFORE_TESTS = "process-test-classes";
    private static final String SUREFIRE = "maven-surefire-plugin";
    private final Build build;
    private final List<MojoExecution> steps;

    public TestLifecycle(Build build) {
        this.build = build;
        this.steps = plan(build, true, "test");
    }

    public List<MojoExecution> surefireExecutions() {
        return steps.stream()
                .filter(
                        step ->
                                step.getArtifactId().equals(SUREFIRE)
                                        && step.getGoal().equals("test"))
                .toList();
    }

    /** Those that {@link #compile} takes. */
    public List<MojoExecution> stepsBeforeTests() {
        return steps.stream().filter(step -> !"test".equals(step.getLifecyclePhase())).toList();
    }

    /** The last step that runs this goal of a plugin. */
    public Optional<MojoExecution> last(String plugin, String goal) {
        return steps.stream()
                .filter(step -> step.getArtifactId().equals(plugin) && step.getGoal().equals(goal))
                .reduce((earlier, later) -> later);
    }

    /**
     * Takes the steps before the tests, unless this build already has. {@code @Execute} on the goal
     * would take them a second time under {@code mvn verify}.
     */
    public void compile() {
        if (hasCompiled()) {
            return;
        }
        MojoDescriptor forking = build.execution().getMojoDescriptor().clone();
        forking.setExecutePhase(LAST_PHASE_BEFORE_TESTS);
        MojoExecution fork = new MojoExecution(forking, build.execution().getExecutionId());
        try {
            build.lifecycle().calculateForkedExecutions(fork, build.session());
        } catch (Exception e) {
            throw cannotPlan(e);
        }
        try {
            build.lifecycle().executeForkedExecutions(fork, build.session());
        } catch (LifecycleExecutionException e) {
            throw new CompileFailure(String.valueOf(e.getMessage()), reportIn(e), e);
        }
    }

    /** The compiler's short message has an error only if there is just one. */
    private static String reportIn(Exception failure) {
        String report = "";
        for (Throwable at = failure; at != null; at = at.getCause()) {
            if (at instanceof AbstractMojoExecutionException step
                    && step.getLongMessage() != null) {
                report = step.getLongMessage();
            }
        }
        return report;
    }

    /** Maven records only the phases in which some goal ran. */
    private boolean hasCompiled() {
        return steps.stream()
                .map(MojoExecution::getLifecyclePhase)
                .filter(phase -> !"test".equals(phase))
                .reduce((earlier, later) -> later)
                .map(
                        last ->
                                build.project().hasLifecyclePhase(last)
                                        || build.compiledProject().hasLifecyclePhase(last))
                .orElse(true);
    }

    /**
     * @param configured whether the steps are to have their settings, which costs more
     */
    public static List<MojoExecution> plan(Build build, boolean configured, String... tasks) {
        try {
            return build.lifecycle()
                    .calculateExecutionPlan(build.session(), configured, tasks)
                    .getMojoExecutions();
        } catch (Exception e) {
            throw cannotPlan(e);
        }
    }

    /** Maven's planner has ten checked exceptions, with no common parent. */
    private static RuntimeException cannotPlan(Exception cause) {
        if (cause instanceof RuntimeException unexpected) {
            return unexpected;
        }
        return new SetupException(
                "Cannot work out how this module is built: %s\nMake mvn test pass, then try again."
                        .formatted(cause.getMessage()),
                cause);
    }
}
