package dev.mutastic.maven.settings;

import dev.mutastic.maven.build.Build;
import dev.mutastic.maven.build.Shared;
import dev.mutastic.maven.config.PluginConfiguration;
import dev.mutastic.maven.pit.Takeover;
import dev.mutastic.maven.pit.TakeoverNotice;
import dev.mutastic.session.frontend.TypedText;
import dev.mutastic.session.project.Settings;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.Parameter;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** The values of our parameters. The command line wins over the pom, and the pom over defaults. */
public final class Parameters extends Settings {
    private static final String TYPED = "default-cli";

    private final Properties commandLine;
    private final PluginConfiguration goal;
    private final PluginConfiguration boundRun;
    private final Takeover pit;

    /**
     * @param boundRun the settings of the pom's {@code run} execution, where they apply to this
     *     goal
     */
    Parameters(Properties commandLine, PluginConfiguration goal, @Nullable Xpp3Dom boundRun) {
        this(commandLine, goal, boundRun, Takeover.NONE);
    }

    private Parameters(
            Properties commandLine,
            PluginConfiguration goal,
            @Nullable Xpp3Dom boundRun,
            Takeover pit) {
        this.pit = pit;
        this.commandLine = commandLine;
        this.goal = goal;
        this.boundRun = goal.with(boundRun);
    }

    public static Parameters of(Build build) {
        Set<String> warned = Shared.of(build.session()).set("misspellings");
        Misspellings.in(build).stream().filter(warned::add).forEach(build.notices()::warn);
        TakeoverNotice.giveOnce(build);
        return quietly(build);
    }

    /** With no notice. */
    public static Parameters quietly(Build build) {
        MojoExecution execution = build.execution();
        PluginConfiguration goal =
                PluginConfiguration.of(execution, build.project(), build.session());
        return new Parameters(
                build.session().getUserProperties(),
                goal,
                boundRun(build),
                Takeover.of(build, goal));
    }

    /** What stands in for our settings in a pom that configures only PIT. */
    public Takeover pit() {
        return pit;
    }

    /** Those that users can set. */
    public static List<Parameter> declaredBy(MojoDescriptor goal) {
        return Stream.ofNullable(goal.getParameters())
                .flatMap(List::stream)
                .filter(Parameter::isEditable)
                .toList();
    }

    @Override
    public boolean skipped() {
        return super.skipped()
                || Stream.of("skipTests", "maven.test.skip")
                        .anyMatch(
                                name ->
                                        goal.property(name)
                                                .filter(Boolean::parseBoolean)
                                                .isPresent());
    }

    @Override
    protected Optional<String> value(String name) {
        return typed(name)
                .or(() -> pit.settings().values(name).stream().findFirst())
                .or(() -> inPom(name).text(name));
    }

    /** An empty value on the command line clears the pom's list. */
    @Override
    public List<String> list(String name) {
        return list(name, TypedText::items);
    }

    /** Nested elements are taken as they are; text is cut up by {@code split}. */
    private List<String> list(String name, Function<String, List<String>> split) {
        if (pit.settings().sets(name)) {
            return pit.settings().values(name);
        }
        return typed(name)
                .map(split)
                .orElseGet(
                        () -> {
                            List<String> nested = inPom(name).items(name);
                            return nested.isEmpty()
                                    ? inPom(name).text(name).map(split).orElse(List.of())
                                    : nested;
                        });
    }

    @Override
    public List<String> jvmArguments() {
        return list("jvmArgs", TypedText::optionItems).stream()
                .flatMap(line -> TypedText.arguments(line, "mutastic.jvmArgs").stream())
                .toList();
    }

    @Override
    public boolean isFromPit(String name) {
        return pit.settings().sets(name);
    }

    @Override
    public Optional<String> typed(String name) {
        return Optional.ofNullable(commandLine.getProperty(PREFIX + name));
    }

    private PluginConfiguration inPom(String name) {
        return boundRun.text(name).isPresent() || !boundRun.items(name).isEmpty() ? boundRun : goal;
    }

    /** The id of this execution, if a goal typed without it would get other settings. */
    static Optional<String> executionToName(Build build) {
        String id = build.execution().getExecutionId();
        boolean implied =
                TYPED.equals(id)
                        || impliedRun(build).filter(run -> id.equals(run.getId())).isPresent();
        return implied ? Optional.empty() : Optional.of(id);
    }

    private static @Nullable Xpp3Dom boundRun(Build build) {
        return impliedRun(build)
                .filter(run -> TYPED.equals(build.execution().getExecutionId()))
                .map(run -> (Xpp3Dom) run.getConfiguration())
                .orElse(null);
    }

    /**
     * A goal typed without {@code @id} sees the same mutants as the build, unless the pom
     * configures {@code default-cli}.
     */
    private static Optional<PluginExecution> impliedRun(Build build) {
        List<PluginExecution> declared = build.declaredPlugin().getExecutions();
        if (declared.stream().anyMatch(other -> TYPED.equals(other.getId()))) {
            return Optional.empty();
        }
        return declared.stream()
                .filter(
                        other ->
                                other.getGoals().contains("run")
                                        && !"none".equals(other.getPhase()))
                .findFirst();
    }
}
