package dev.mutastic.maven.surefire;

import dev.mutastic.events.model.SetupException;
import dev.mutastic.maven.config.PluginConfiguration;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.codehaus.plexus.util.xml.XmlStreamReader;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/**
 * SurefireExecution's {@code suiteXmlFiles}. TestNG's engine reads no suite file, so what they
 * select is put in terms of patterns and groups. Files that say more than that are refused.
 */
record TestNgSuites(TestPatterns patterns, Map<String, String> providerProperties) {
    private static final Set<String> FOLLOWED =
            Set.of(
                    "test",
                    "classes",
                    "class",
                    "packages",
                    "package",
                    "groups",
                    "run",
                    "listeners",
                    "listener");

    /** Empty where SurefireExecution itself ignores the files: with {@code test}, and from 3.6. */
    static Optional<TestNgSuites> of(SurefireExecution surefire) {
        PluginConfiguration settings = surefire.settings();
        List<String> files = settings.list("suiteXmlFiles");
        if (files.isEmpty()
                || settings.text("test").isPresent()
                || surefire.runsEverythingOnThePlatform()) {
            return Optional.empty();
        }
        List<String> includes = new ArrayList<>();
        Set<Map<String, String>> properties = new HashSet<>();
        for (Path file : files.stream().map(settings::resolve).toList()) {
            Xpp3Dom suite = read(file);
            refuseUnknown(suite, file);
            for (Xpp3Dom test : suite.getChildren("test")) {
                values(test, "name", "classes", "class")
                        .map(name -> name.replace('.', '/') + ".class")
                        .forEach(includes::add);
                values(test, "name", "packages", "package")
                        .map(TestNgSuites::packagePattern)
                        .forEach(includes::add);
                properties.add(properties(suite, test));
            }
            if (properties.size() != 1 || includes.isEmpty()) {
                throw cannotFollow(
                        file, "its <test> elements name no class, or differ in their groups");
            }
        }
        return Optional.of(
                new TestNgSuites(
                        new TestPatterns(includes, List.of(), List.of()),
                        properties.iterator().next()));
    }

    private static String packagePattern(String name) {
        return "%regex["
                + name.replace(".*", "").replace('.', '/')
                + (name.endsWith(".*") ? "/.*]" : "/[^/]*]");
    }

    private static Map<String, String> properties(Xpp3Dom suite, Xpp3Dom test) {
        Map<String, String> properties = new HashMap<>();
        BiConsumer<String, Function<Xpp3Dom, Stream<String>>> put =
                (key, values) ->
                        properties.put(
                                key,
                                Stream.of(suite, test)
                                        .flatMap(values)
                                        .collect(Collectors.joining(",")));
        put.accept("groups", element -> values(element, "name", "groups", "run", "include"));
        put.accept("excludegroups", element -> values(element, "name", "groups", "run", "exclude"));
        put.accept("listener", element -> values(element, "class-name", "listeners", "listener"));
        properties.values().removeIf(String::isEmpty);
        return properties;
    }

    private static Stream<String> values(Xpp3Dom from, String attribute, String... path) {
        Stream<Xpp3Dom> elements = Stream.of(from);
        for (String name : path) {
            elements = elements.flatMap(element -> Stream.of(element.getChildren(name)));
        }
        return elements.flatMap(element -> Stream.ofNullable(element.getAttribute(attribute)));
    }

    private static void refuseUnknown(Xpp3Dom element, Path file) {
        for (Xpp3Dom child :
                element.getName().equals("run") ? new Xpp3Dom[0] : element.getChildren()) {
            if (!FOLLOWED.contains(child.getName())) {
                throw cannotFollow(
                        file, "it has <%s> in <%s>".formatted(child.getName(), element.getName()));
            }
            refuseUnknown(child, file);
        }
    }

    private static Xpp3Dom read(Path file) {
        try (XmlStreamReader in = new XmlStreamReader(file.toFile())) {
            return Xpp3DomBuilder.build(in);
        } catch (IOException | XmlPullParserException e) {
            throw new SetupException(
                    "Cannot read %s, one of Surefire's suiteXmlFiles: %s\nCorrect the file or the setting."
                            .formatted(file, e.getMessage()),
                    e);
        }
    }

    private static SetupException cannotFollow(Path file, String reason) {
        return new SetupException(
                """
                Cannot follow %s, one of Surefire's suiteXmlFiles: %s.
                Only classes, packages, groups and listeners are read from suite files.
                Name the tests with -Dtest instead, which makes Surefire ignore the files."""
                        .formatted(file, reason));
    }
}
