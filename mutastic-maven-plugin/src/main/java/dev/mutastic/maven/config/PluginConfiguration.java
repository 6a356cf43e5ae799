package dev.mutastic.maven.config;

import dev.mutastic.events.model.SetupException;
import dev.mutastic.session.frontend.TypedText;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluator;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of one execution of a goal. Maven has already merged in the defaults and the
 * property names of that version of the plugin, and dropped the parameters that it lacks.
 */
public final class PluginConfiguration {
    private final Xpp3Dom root;
    private final ExpressionEvaluator evaluator;

    public PluginConfiguration(@Nullable Xpp3Dom root, ExpressionEvaluator evaluator) {
        this.root = root == null ? new Xpp3Dom("configuration") : root;
        this.evaluator = evaluator;
    }

    /** Expressions are read from {@code project}, which may be the copy that a fork built. */
    public static PluginConfiguration of(
            MojoExecution execution, MavenProject project, MavenSession session) {
        MavenProject current = session.getCurrentProject();
        session.setCurrentProject(project);
        try {
            return new PluginConfiguration(
                    execution.getConfiguration(),
                    new PluginParameterExpressionEvaluator(session, execution));
        } finally {
            session.setCurrentProject(current);
        }
    }

    /** What a pom writes for a plugin and for each of its executions, with nothing evaluated. */
    public static Stream<Xpp3Dom> declaredIn(Plugin plugin) {
        return Stream.<ConfigurationContainer>concat(
                        Stream.of(plugin), plugin.getExecutions().stream())
                .flatMap(part -> Stream.ofNullable((Xpp3Dom) part.getConfiguration()));
    }

    /** Other elements, read with the same properties. */
    public PluginConfiguration with(@Nullable Xpp3Dom elements) {
        return new PluginConfiguration(elements, evaluator);
    }

    public List<String> names() {
        return Stream.of(root.getChildren()).map(Xpp3Dom::getName).toList();
    }

    /** Empty if the parameter is unset or blank. */
    public Optional<String> text(String name) {
        return Optional.ofNullable(root.getChild(name))
                .flatMap(this::valueOf)
                .filter(text -> !text.isBlank());
    }

    public boolean flag(String name, boolean otherwise) {
        return text(name).map(Boolean::parseBoolean).orElse(otherwise);
    }

    public Optional<Path> path(String name) {
        return text(name).map(this::resolve);
    }

    /** A relative path is taken from the project's folder. */
    public Path resolve(String path) {
        return evaluator.alignToBaseDirectory(new File(path)).toPath();
    }

    /** Comma-separated text, or else the nested elements. */
    public List<String> list(String name) {
        return text(name).map(TypedText::items).orElseGet(() -> items(name));
    }

    /** The text of each nested element. */
    public List<String> items(String name) {
        return children(name)
                .flatMap(item -> valueOf(item).stream())
                .filter(text -> !text.isBlank())
                .toList();
    }

    /** Nested elements that have elements of their own. */
    public List<PluginConfiguration> objects(String name) {
        return children(name).map(this::with).toList();
    }

    /** Reads both {@code <key>value</key>} and {@code <property>} with a name and a value. */
    public Map<String, String> map(String name) {
        Map<String, String> entries = new LinkedHashMap<>();
        for (Xpp3Dom entry : children(name).toList()) {
            if (entry.getName().equals("property") && entry.getChildCount() > 0) {
                PluginConfiguration pair = with(entry);
                pair.text("name").ifPresent(key -> entries.put(key, pair.text("value").orElse("")));
            } else {
                entries.put(entry.getName(), valueOf(entry).orElse(""));
            }
        }
        return entries;
    }

    /** A property of the command line, the system or the pom. */
    public Optional<String> property(String name) {
        return evaluate("${" + name + "}");
    }

    private Stream<Xpp3Dom> children(String name) {
        return Stream.ofNullable(root.getChild(name))
                .flatMap(parent -> Stream.of(parent.getChildren()));
    }

    private Optional<String> valueOf(Xpp3Dom element) {
        Optional<String> value = evaluate(element.getValue());
        return value.isPresent() || element.getChildCount() > 0
                ? value
                : evaluate(element.getAttribute("default-value"));
    }

    private Optional<String> evaluate(@Nullable String expression) {
        if (expression == null || expression.isEmpty()) {
            return Optional.empty();
        }
        try {
            return Optional.ofNullable(evaluator.evaluate(expression)).map(Object::toString);
        } catch (ExpressionEvaluationException e) {
            throw new SetupException(
                    "Cannot read %s in the pom: %s. Correct that expression."
                            .formatted(expression, e.getMessage()),
                    e);
        }
    }
}
