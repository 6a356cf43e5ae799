package dev.mutastic.maven.surefire;

import dev.mutastic.events.model.Notices;
import dev.mutastic.maven.config.PluginConfiguration;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;

/** The environment variables and system properties that the tests see. */
final class TestEnvironment {
    private TestEnvironment() {}

    static Map<String, String> variables(
            SurefireExecution surefire, TestJvm jvm, Map<String, String> inherited) {
        Map<String, String> variables = new LinkedHashMap<>(inherited);
        if (surefire.forks()) {
            surefire.settings().list("excludedEnvironmentVariables").forEach(variables::remove);
            if (jvm.chosen() && surefire.isAtLeast("3.0.0-M5")) {
                variables.put("JAVA_HOME", jvm.home().toString());
            }
            surefire.settings()
                    .map("environmentVariables")
                    .forEach((name, value) -> variables.put(name, ArgLine.withForkNumber(value)));
        }
        return variables;
    }

    /** Later sources win, in Surefire's order. */
    static Map<String, String> systemProperties(
            SurefireExecution surefire, Properties commandLine, Notices notices) {
        PluginConfiguration settings = surefire.settings();
        Map<String, String> properties = new LinkedHashMap<>(settings.map("systemProperties"));
        settings.path("systemPropertiesFile")
                .ifPresent(file -> copy(load(file, notices), properties));
        properties.putAll(settings.map("systemPropertyVariables"));
        if (settings.flag("promoteUserPropertiesToSystemProperties", true)) {
            // A plain mvn test has none of our own parameters.
            commandLine.stringPropertyNames().stream()
                    .filter(name -> !name.startsWith("mutastic."))
                    .sorted()
                    .forEach(name -> properties.put(name, commandLine.getProperty(name)));
        }
        properties.replaceAll((name, value) -> ArgLine.withForkNumber(value));
        return properties;
    }

    private static Properties load(Path file, Notices notices) {
        Properties properties = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            properties.load(in);
        } catch (IOException e) {
            notices.warn(
                    "Cannot read Surefire's systemPropertiesFile %s. Going on without it, as Surefire does."
                            .formatted(file));
        }
        return properties;
    }

    private static void copy(Properties from, Map<String, String> to) {
        from.stringPropertyNames().stream()
                .sorted()
                .forEach(name -> to.put(name, from.getProperty(name)));
    }
}
