package dev.mutastic.gradle;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gradle.StartParameter;
import org.gradle.api.Project;
import org.gradle.api.provider.Provider;

/** Our parameters in one project. The engine checks their values. */
record ProjectSettings(Project project) {
    static final String PREFIX = "mutastic.";

    /** The extension's getters, by the names of their parameters. */
    static final Map<String, Method> PARAMETERS = parameters();

    /** Gradle and editors add these to the typed system properties. */
    private static final Pattern OF_GRADLE_ITSELF =
            Pattern.compile(
                    "(org\\.gradle|idea|library\\.jansi)\\..*|file\\.encoding|user\\.(country|language|variant)|java\\.io\\.tmpdir");

    private static final List<String> GATES = List.of("threshold", "coveredThreshold", "failOnNew");

    boolean hasPlugin() {
        return project.getExtensions().findByName(MutasticProjectPlugin.EXTENSION) != null;
    }

    /** A value that is no number counts, so that the run refuses it. */
    boolean hasGate() {
        return !flag("skip") && GATES.stream().anyMatch(name -> isOn(text(name)));
    }

    boolean hasOwnGate() {
        return GATES.stream()
                .anyMatch(name -> own(name).filter(value -> isOn(value.toString())).isPresent());
    }

    boolean flag(String name) {
        return Boolean.parseBoolean(text(name));
    }

    /** Empty if it is not set. */
    String text(String name) {
        return value(name).map(Object::toString).orElse("").strip();
    }

    /** Text is cut at white space. */
    List<String> arguments(String name) {
        return value(name)
                .map(
                        value ->
                                value instanceof List<?> items
                                        ? items.stream().map(Object::toString)
                                        : Stream.of(value.toString().split("\\s+")))
                .orElseGet(Stream::empty)
                .filter(argument -> !argument.isEmpty())
                .toList();
    }

    /** What the build files set. */
    Map<String, Object> describe() {
        Map<String, Object> texts = new TreeMap<>();
        Map<String, Object> lists = new TreeMap<>();
        for (String name : PARAMETERS.keySet()) {
            declared(name)
                    .ifPresent(
                            value -> {
                                if (value instanceof List<?> items) {
                                    lists.put(name, items.stream().map(Object::toString).toList());
                                } else {
                                    texts.put(name, value.toString());
                                }
                            });
        }
        boolean configured =
                PARAMETERS.keySet().stream()
                        .anyMatch(
                                name ->
                                        !name.equals("engineJvmArgs")
                                                && inherited(name).isPresent());
        return new JsonObject()
                .with("texts", texts)
                .with("lists", lists)
                .with(
                        "own",
                        PARAMETERS.keySet().stream().filter(name -> own(name).isPresent()).toList())
                .with("pit", configured ? null : PitExtension.settingsIn(project))
                .map();
    }

    /** The command line's {@code -D} properties, and then its {@code -P} properties. */
    List<Map<String, String>> typed() {
        // Gradle's configuration cache notes these reads, and not those of the start parameter.
        project.getProviders().gradlePropertiesPrefixedBy(PREFIX).get();
        project.getProviders().systemPropertiesPrefixedBy(PREFIX).get();
        StartParameter start = project.getGradle().getStartParameter();
        List<Map<String, String>> typed = new ArrayList<>();
        new TreeMap<>(start.getSystemPropertiesArgs())
                .forEach(
                        (name, value) -> {
                            if (!OF_GRADLE_ITSELF.matcher(name).matches()) {
                                typed.add(property("-D", name, value));
                            }
                        });
        new TreeMap<>(start.getProjectProperties())
                .forEach((name, value) -> typed.add(property("-P", name, value)));
        return typed;
    }

    /** Gradle gives an empty value for {@code -Pmutastic.skip}, where the user means true. */
    static Map<String, String> property(String flag, String name, String value) {
        Method getter =
                name.startsWith(PREFIX) ? PARAMETERS.get(name.substring(PREFIX.length())) : null;
        boolean isFlag =
                getter != null && getter.getGenericReturnType().getTypeName().contains("Boolean");
        return Map.of(
                "flag", flag, "name", name, "value", isFlag && value.isEmpty() ? "true" : value);
    }

    /** The project, and then each above it. */
    Stream<Project> lineage() {
        return Stream.iterate(project, Objects::nonNull, Project::getParent);
    }

    private Optional<Object> value(String name) {
        return typed().stream()
                .filter(property -> (PREFIX + name).equals(property.get("name")))
                .<Object>map(property -> property.get("value"))
                .reduce((earlier, later) -> later)
                .or(() -> declared(name));
    }

    private Optional<Object> declared(String name) {
        return inherited(name)
                .or(
                        () ->
                                lineage()
                                        .map(each -> each.getExtensions().getExtraProperties())
                                        .filter(properties -> properties.has(PREFIX + name))
                                        .flatMap(
                                                properties ->
                                                        Stream.ofNullable(
                                                                properties.get(PREFIX + name)))
                                        .findFirst());
    }

    private Optional<Object> inherited(String name) {
        return lineage().flatMap(each -> new ProjectSettings(each).own(name).stream()).findFirst();
    }

    private Optional<Object> own(String name) {
        return ForeignObjects.property(
                project.getExtensions().findByName(MutasticProjectPlugin.EXTENSION), name);
    }

    private static boolean isOn(String value) {
        return !value.matches("(?i)0*|false");
    }

    private static Map<String, Method> parameters() {
        Map<String, Method> getters = new TreeMap<>();
        for (Method getter : MutasticExtension.class.getDeclaredMethods()) {
            if (Provider.class.isAssignableFrom(getter.getReturnType())) {
                getters.put(
                        Character.toLowerCase(getter.getName().charAt(3))
                                + getter.getName().substring(4),
                        getter);
            }
        }
        return getters;
    }
}
